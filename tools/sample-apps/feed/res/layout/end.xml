<TextView xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Status" android:id="@+id/end" android:gravity="center" android:text="End of feed"/>
