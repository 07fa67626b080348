<!-- The column wraps its content, and the weight makes the list give way when that is too tall. -->
<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scrim" android:layout_width="match_parent" android:layout_height="match_parent"
    android:background="#99000000" android:importantForAccessibility="no">
  <LinearLayout style="@style/Line.Column" android:layout_gravity="bottom" android:layout_marginTop="72dp"
      android:layout_marginHorizontal="8dp" android:layout_marginBottom="8dp" android:background="@drawable/panel"
      android:clickable="true" android:focusableInTouchMode="true" android:padding="20dp">
    <TextView android:id="@+id/title" style="@style/Line.Detail" android:drawableStart="@drawable/dot"
        android:drawablePadding="10dp" android:text="@string/connecting"/>
    <ScrollView style="@style/Line" android:layout_weight="1">
      <LinearLayout android:id="@+id/questions" style="@style/Line.Column"/>
    </ScrollView>
    <LinearLayout style="@style/Line" android:layout_marginTop="8dp">
      <Button android:id="@+id/skip" style="@style/Line.Button" android:layout_width="0dp" android:layout_weight="1"
          android:layout_marginEnd="12dp" android:text="@string/skip"/>
      <Button android:id="@+id/send" style="@style/Line.Button.Main" android:layout_width="0dp"
          android:layout_weight="2" android:text="@string/send"/>
    </LinearLayout>
  </LinearLayout>
</FrameLayout>
