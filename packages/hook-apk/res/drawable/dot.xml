<shape xmlns:android="http://schemas.android.com/apk/res/android" android:shape="oval">
  <solid android:color="@color/cyan"/>
  <size android:width="10dp" android:height="10dp"/>
</shape>
