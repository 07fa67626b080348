<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Line.Column" android:paddingTop="18dp">
  <TextView android:id="@+id/header" style="@style/Line.Detail" android:layout_marginBottom="2dp"
      android:fontFamily="sans-serif-medium" android:textColor="@color/violet"/>
  <TextView android:id="@+id/text" style="@style/Line.Heading" android:layout_marginBottom="4dp"/>
  <TextView android:id="@+id/any" style="@style/Line.Detail" android:text="@string/choose_any"/>
  <RadioGroup android:id="@+id/options" style="@style/Line.Column"/>
  <EditText android:id="@+id/typed" style="@style/Line.Tile" android:hint="@string/other_answer"
      android:inputType="textCapSentences|textMultiLine" android:maxLength="2000" android:maxLines="5"
      android:textColor="@color/ink" android:saveEnabled="false"/>
</LinearLayout>
