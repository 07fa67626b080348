<ripple xmlns:android="http://schemas.android.com/apk/res/android" android:color="#33FFFFFF">
  <item><shape><solid android:color="@color/raised"/><corners android:radius="26dp"/></shape></item>
</ripple>
