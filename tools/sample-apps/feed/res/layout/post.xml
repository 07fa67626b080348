<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Line" android:id="@+id/post" android:orientation="vertical"
  android:paddingHorizontal="16dp" android:paddingVertical="8dp">
  <TextView style="@style/Line" android:id="@+id/author" android:textColor="@color/brand" android:textStyle="bold"/>
  <TextView style="@style/Line" android:id="@+id/text" android:textColor="@android:color/black" android:textSize="16sp"/>
  <LinearLayout style="@style/Line">
    <Button style="@style/Cell" android:id="@+id/like"/>
    <TextView style="@style/Cell" android:id="@+id/comments" android:gravity="center"/>
    <Button style="@style/Cell" android:id="@+id/delete" android:text="Delete"/>
  </LinearLayout>
</LinearLayout>
