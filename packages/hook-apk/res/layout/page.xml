<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/page" android:layout_width="match_parent" android:layout_height="match_parent">
  <TextView android:id="@+id/note" style="@style/Line.Detail" android:layout_gravity="center"
      android:layout_margin="24dp" android:background="@drawable/panel" android:gravity="center"
      android:padding="28dp" android:text="@string/connecting" android:textSize="16sp"/>
</FrameLayout>
