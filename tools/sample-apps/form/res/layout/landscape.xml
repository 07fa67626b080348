<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="Nothing pressed"/>
  <LinearLayout style="@style/Rest" android:orientation="horizontal" android:gravity="bottom">
    <Button style="@style/Cell" android:id="@+id/left" android:text="Left"/>
    <Button style="@style/Cell" android:id="@+id/middle" android:text="Middle"/>
    <Button style="@style/Cell" android:id="@+id/right" android:text="Right"/>
  </LinearLayout>
</LinearLayout>
