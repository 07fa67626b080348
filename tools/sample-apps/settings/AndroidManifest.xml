<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.android.settings">
  <application android:label="Settings" android:theme="@style/Sample">
    <activity android:name="dev.offstage.sample.settings.SettingsActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
