<TextView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="wrap_content" android:layout_height="wrap_content" android:minHeight="40dp"
    android:background="@drawable/capsule" android:drawableStart="@drawable/dot" android:drawablePadding="10dp"
    android:fontFamily="sans-serif-medium" android:gravity="center_vertical" android:paddingHorizontal="18dp"
    android:singleLine="true" android:textColor="@color/ink" android:textSize="14dp"/>
