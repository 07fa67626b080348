<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Fill">
  <LinearLayout style="@style/Line" android:background="@color/tint">
    <TextView style="@style/Status" android:id="@+id/status" android:layout_width="0dp" android:layout_weight="3"/>
    <Button style="@style/Cell" android:id="@+id/clear" android:text="Clear"/>
  </LinearLayout>
  <dev.offstage.sample.sketch.Pad style="@style/Rest" android:id="@+id/pad" android:background="@android:color/white"
    android:clickable="true" android:contentDescription="Sketch pad"/>
</LinearLayout>
