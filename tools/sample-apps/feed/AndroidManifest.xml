<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="dev.offstage.sample.feed">
  <application android:label="动态 Feed" android:theme="@style/Sample">
    <activity android:name=".FeedActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".Nodes50" android:exported="true" android:label="50 nodes"/>
    <activity android:name=".Nodes500" android:exported="true" android:label="500 nodes"/>
    <activity android:name=".Nodes5000" android:exported="true" android:label="5000 nodes"/>
  </application>
</manifest>
