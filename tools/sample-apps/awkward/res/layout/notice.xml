<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true"/>
  <Button style="@style/Line" android:id="@+id/counter" android:text="Count: 0" android:freezesText="true"/>
</LinearLayout>
