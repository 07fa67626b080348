<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/night"/>
  <foreground><inset android:drawable="@drawable/mark" android:inset="28%"/></foreground>
</adaptive-icon>
