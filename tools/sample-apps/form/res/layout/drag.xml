<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="Not dropped yet"/>
  <LinearLayout style="@style/Rest" android:orientation="horizontal">
    <TextView style="@style/Cell" android:id="@+id/archive" android:text="Archive" android:background="#C8E6C9"
      android:layout_height="120dp" android:layout_margin="8dp" android:gravity="center"/>
    <TextView style="@style/Cell" android:id="@+id/trash" android:text="Trash" android:background="#FFCDD2"
      android:layout_height="120dp" android:layout_margin="8dp" android:gravity="center"/>
  </LinearLayout>
  <TextView style="@style/Line" android:id="@+id/card" android:text="Card" android:background="#FFE0B2"
    android:layout_height="120dp" android:layout_margin="8dp" android:gravity="center"/>
</LinearLayout>
