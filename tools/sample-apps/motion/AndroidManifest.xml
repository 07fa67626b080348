<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="dev.offstage.sample.motion">
  <application android:label="Motion" android:theme="@style/Sample">
    <activity android:name=".MotionActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".Ticker" android:exported="true" android:label="Ticker"/>
  </application>
</manifest>
