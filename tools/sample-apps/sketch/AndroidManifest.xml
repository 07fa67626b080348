<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="dev.offstage.sample.sketch">
  <application android:label="Sketch" android:theme="@style/Sample">
    <activity android:name=".SketchActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
