<ripple xmlns:android="http://schemas.android.com/apk/res/android" android:color="#55FFFFFF">
  <item>
    <shape>
      <gradient android:startColor="@color/cyan" android:endColor="@color/violet"/>
      <corners android:radius="26dp"/>
    </shape>
  </item>
</ripple>
