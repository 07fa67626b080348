<shape xmlns:android="http://schemas.android.com/apk/res/android">
  <solid android:color="@color/night"/>
  <stroke android:width="1dp" android:color="#9922D3EE"/>
  <corners android:radius="20dp"/>
</shape>
