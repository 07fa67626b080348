<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="Ready"/>
  <Button style="@style/Line" android:id="@+id/toast" android:text="Toast"/>
  <Button style="@style/Line" android:id="@+id/confirm" android:text="Confirm"/>
  <Button style="@style/Line" android:id="@+id/load" android:text="Load"/>
  <Button style="@style/Line" android:id="@+id/counter" android:text="Count: 0" android:freezesText="true"/>
  <Button style="@style/Line" android:id="@+id/nothing" android:text="Do nothing"/>
  <Button style="@style/Line" android:id="@+id/gestures" android:text="Gestures"/>
  <Button style="@style/Line" android:id="@+id/drag" android:text="Drag"/>
  <Button style="@style/Line" android:id="@+id/landscape" android:text="Landscape"/>
  <Button style="@style/Line" android:id="@+id/second" android:text="Second screen"/>
  <ProgressBar style="@style/Line" android:id="@+id/spinner" android:visibility="gone"/>
</LinearLayout>
