<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="This is the second screen"/>
  <Button style="@style/Line" android:id="@+id/close" android:text="Close"/>
</LinearLayout>
