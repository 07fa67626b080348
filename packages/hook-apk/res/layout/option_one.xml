<RadioButton xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Line.Tile" android:button="@null" android:textColor="@color/ink"
    android:drawableEnd="?android:attr/listChoiceIndicatorSingle"/>
