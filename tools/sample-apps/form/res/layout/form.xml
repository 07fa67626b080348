<ScrollView xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Fill">
  <LinearLayout style="@style/Page" android:layout_height="wrap_content">
    <EditText style="@style/Line" android:id="@+id/name" android:hint="Name" android:inputType="text"/>
    <EditText style="@style/Line" android:id="@+id/password" android:hint="Password" android:inputType="textPassword"/>
    <LinearLayout style="@style/Line">
      <EditText style="@style/Cell" android:id="@+id/code" android:hint="Code" android:inputType="text" android:maxLength="5"/>
      <EditText style="@style/Cell" android:id="@+id/digits" android:hint="Digits" android:inputType="number"/>
    </LinearLayout>
    <EditText style="@style/Line" android:id="@+id/message" android:hint="Message" android:inputType="textMultiLine"
      android:gravity="top" android:lines="2"/>
    <LinearLayout style="@style/Line">
      <EditText style="@style/Cell" android:id="@+id/disabled_field" android:hint="Account" android:enabled="false"/>
      <Button style="@style/Cell" android:id="@+id/disabled_button" android:text="Unavailable" android:enabled="false"/>
    </LinearLayout>
    <dev.offstage.sample.form.PasteOnlyField style="@style/Line" android:id="@+id/paste_only" android:hint="Paste only"/>
    <!-- As in Compose, the id is on a wrapper and the real field has none. -->
    <FrameLayout style="@style/Line" android:id="@+id/wrapped" android:importantForAccessibility="yes">
      <EditText style="@style/Line" android:hint="Nickname" android:inputType="text"/>
    </FrameLayout>
    <LinearLayout style="@style/Line" android:gravity="center_vertical" android:minHeight="48dp">
      <CheckBox style="@style/Cell" android:id="@+id/agree" android:text="I agree"/>
      <Switch style="@style/Cell" android:id="@+id/notifications" android:text="Notifications"/>
    </LinearLayout>
    <SeekBar style="@style/Line" android:id="@+id/slider" android:layout_height="40dp" android:max="100" android:progress="30"/>
    <EditText style="@style/Line" android:id="@+id/search" android:hint="Search" android:inputType="text"
      android:imeOptions="actionSearch"/>
    <LinearLayout style="@style/Line">
      <Button style="@style/Cell" android:id="@+id/submit" android:text="Submit"/>
      <Button style="@style/Cell" android:id="@+id/more" android:text="More"/>
    </LinearLayout>
    <TextView style="@style/Status" android:id="@+id/status" android:freezesText="true" android:text="Nothing sent yet"/>
  </LinearLayout>
</ScrollView>
