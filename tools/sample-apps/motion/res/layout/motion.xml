<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <dev.offstage.sample.motion.Video style="@style/Line" android:id="@+id/video" android:layout_height="240dp"
    android:contentDescription="Video"/>
  <Button style="@style/Line" android:id="@+id/counter" android:text="Count: 0" android:freezesText="true"/>
  <Button style="@style/Line" android:id="@+id/ticker" android:text="Ticker"/>
</LinearLayout>
