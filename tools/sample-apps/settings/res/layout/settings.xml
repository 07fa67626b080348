<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <Switch style="@style/Line" android:id="@+id/wifi" android:text="Wi-Fi" android:checked="true"/>
</LinearLayout>
