<selector xmlns:android="http://schemas.android.com/apk/res/android">
  <item android:state_checked="true">
    <shape>
      <solid android:color="#1A3446"/>
      <stroke android:width="1.5dp" android:color="@color/cyan"/>
      <corners android:radius="16dp"/>
    </shape>
  </item>
  <item><shape><solid android:color="@color/raised"/><corners android:radius="16dp"/></shape></item>
</selector>
