<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="No gesture yet"/>
  <View style="@style/Rest" android:id="@+id/pad" android:layout_marginTop="16dp" android:background="#FFE0B2"
    android:clickable="true" android:longClickable="true" android:contentDescription="Gesture pad"/>
</LinearLayout>
