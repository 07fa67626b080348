<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent">
  <LinearLayout style="@style/Line.Column" android:padding="20dp">
    <ImageView android:layout_width="56dp" android:layout_height="56dp" android:layout_marginTop="40dp"
        android:src="@drawable/mark" android:importantForAccessibility="no"/>
    <TextView style="@style/Line.Heading" android:layout_marginTop="16dp" android:text="@string/app_name"
        android:textSize="34sp"/>
    <TextView style="@style/Line.Detail" android:text="@string/tagline" android:textSize="16sp"/>

    <LinearLayout style="@style/Line.Column" android:layout_marginTop="32dp" android:layout_marginBottom="12dp"
        android:background="@drawable/panel" android:padding="20dp">
      <TextView android:id="@+id/status" style="@style/Line.Heading" android:drawableStart="@drawable/dot"
          android:drawablePadding="12dp"/>
      <TextView android:id="@+id/detail" style="@style/Line.Detail" android:layout_marginTop="6dp"/>
      <Button android:id="@+id/act" style="@style/Line.Button.Main" android:layout_marginTop="20dp"/>
    </LinearLayout>

    <Button android:id="@+id/question" style="@style/Line.Button" android:text="@string/question_title"
        android:textColor="@color/cyan"/>
    <Button android:id="@+id/watch" style="@style/Line.Button" android:text="@string/watch"/>
    <Button android:id="@+id/console" style="@style/Line.Button" android:text="@string/open_console"/>
    <Switch android:id="@+id/glow" style="@style/Line" android:layout_marginTop="20dp" android:minHeight="48dp"
        android:paddingHorizontal="8dp" android:text="@string/glow" android:textColor="@color/ink"
        android:textSize="16sp"/>
    <TextView android:id="@+id/grants" style="@style/Line.Detail" android:padding="8dp"
        android:text="@string/missing_grants" android:textColor="@color/amber"/>
  </LinearLayout>
</ScrollView>
