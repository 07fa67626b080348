<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="Ready"/>
  <Button style="@style/Line" android:id="@+id/secure" android:text="Secure"/>
  <Button style="@style/Line" android:id="@+id/no_tree" android:text="No tree"/>
  <Button style="@style/Line" android:id="@+id/shy" android:text="Shy"/>
  <Button style="@style/Line" android:id="@+id/noisy" android:text="Noisy"/>
  <Button style="@style/Line" android:id="@+id/silent" android:text="Silent"/>
  <Button style="@style/Line" android:id="@+id/escape" android:text="Escape to the main screen"/>
  <Button style="@style/Line" android:id="@+id/open_form" android:text="Open Form"/>
  <Button style="@style/Line" android:id="@+id/crash" android:text="Crash"/>
</LinearLayout>
