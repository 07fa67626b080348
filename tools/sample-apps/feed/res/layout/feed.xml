<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Fill">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="Nothing tapped"/>
  <HorizontalScrollView style="@style/Line" android:id="@+id/topics">
    <LinearLayout style="@style/Line" android:id="@+id/topic_strip" android:layout_width="wrap_content"/>
  </HorizontalScrollView>
  <FrameLayout style="@style/Rest">
    <ListView style="@style/Fill" android:id="@+id/posts"/>
    <Button android:id="@+id/compose" android:text="+" android:contentDescription="New post"
      android:layout_width="72dp" android:layout_height="72dp" android:layout_gravity="bottom|end" android:layout_margin="24dp"
      android:background="@drawable/disc" android:textColor="@android:color/white" android:textSize="28sp"/>
  </FrameLayout>
</LinearLayout>
