<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="dev.offstage.sample.awkward">
  <uses-permission android:name="android.permission.POST_NOTIFICATIONS"/>
  <queries><package android:name="dev.offstage.sample.form"/></queries>
  <application android:label="Ärger Привет" android:theme="@style/Sample">
    <activity android:name=".AwkwardActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".Secure" android:screenOrientation="portrait" android:exported="true" android:label="Secure"/>
    <activity android:name=".NoTree" android:exported="true" android:label="No tree"/>
    <activity android:name=".Shy" android:exported="true" android:label="Shy"/>
    <activity android:name=".Noisy" android:exported="true" android:label="Noisy"/>
    <activity android:name=".Silent" android:exported="true" android:label="Silent"/>
    <activity android:name=".Painted" android:exported="true" android:label="Painted"/>
    <activity android:name=".SignIn" android:exported="true" android:label="Sign in"/>
    <activity android:name=".Doomed" android:exported="true" android:label="Doomed"/>
    <activity android:name=".Escaped" android:label="Escaped" android:taskAffinity="dev.offstage.sample.awkward.escaped"/>
  </application>
</manifest>
