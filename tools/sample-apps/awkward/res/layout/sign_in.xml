<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status"/>
  <Button style="@style/Line" android:id="@+id/send" android:text="Send code"/>
  <Button style="@style/Line" android:id="@+id/doomed" android:text="Open a broken screen"/>
</LinearLayout>
