<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="dev.offstage.sample.form">
  <application android:label="Form" android:theme="@style/Sample">
    <activity android:name=".FormActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".Menu" android:exported="true" android:label="More"/>
    <activity android:name=".Gestures" android:exported="true" android:label="Gestures"/>
    <activity android:name=".Drag" android:exported="true" android:label="Drag"/>
    <activity android:name=".Second" android:exported="true" android:label="Second"/>
    <activity android:name=".Landscape" android:exported="true" android:label="Landscape" android:screenOrientation="landscape"/>
    <activity android:name=".Item" android:exported="true" android:label="Item details">
      <intent-filter>
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <category android:name="android.intent.category.BROWSABLE"/>
        <data android:scheme="offstage-sample" android:host="form" android:pathPrefix="/item/"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
