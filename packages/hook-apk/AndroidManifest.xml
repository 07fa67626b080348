<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="dev.offstage.companion">
  <uses-permission android:name="android.permission.FOREGROUND_SERVICE"/>
  <uses-permission android:name="android.permission.FOREGROUND_SERVICE_SPECIAL_USE"/>
  <uses-permission android:name="android.permission.POST_NOTIFICATIONS"/>
  <uses-permission android:name="android.permission.SYSTEM_ALERT_WINDOW"/>
  <!-- For the two consoles, which are on loopback. -->
  <uses-permission android:name="android.permission.INTERNET"/>

  <application android:name=".Companion" android:label="@string/app_name" android:icon="@mipmap/icon"
      android:theme="@style/Screen" android:allowBackup="false" android:supportsRtl="true"
      android:networkSecurityConfig="@xml/loopback">

    <!-- The shell has this permission, and no installed app can be granted it. -->
    <service android:name=".LinkService" android:exported="true"
        android:permission="android.permission.INTERNAL_SYSTEM_WINDOW" android:foregroundServiceType="specialUse">
      <property android:name="android.app.PROPERTY_SPECIAL_USE_FGS_SUBTYPE"
          android:value="Shows that an agent is working, and lets the owner stop it"/>
    </service>

    <activity android:name=".HomeActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".TapActivity" android:exported="false" android:theme="@style/Sheet"
        android:taskAffinity="" android:excludeFromRecents="true"/>
    <activity android:name=".card.QuestionActivity" android:exported="false" android:theme="@style/Sheet"
        android:launchMode="singleTask" android:taskAffinity="dev.offstage.companion.card"
        android:excludeFromRecents="true" android:windowSoftInputMode="adjustResize|stateHidden"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden|uiMode"/>
    <activity android:name=".web.ConsoleActivity" android:exported="false" android:theme="@style/Sheet"
        android:launchMode="singleTask" android:taskAffinity="dev.offstage.companion.console"
        android:excludeFromRecents="true" android:windowSoftInputMode="adjustResize"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden|uiMode"/>
    <activity android:name=".web.LiveActivity" android:exported="false"
        android:launchMode="singleTask" android:taskAffinity="dev.offstage.companion.live"
        android:excludeFromRecents="true" android:windowSoftInputMode="adjustResize"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden|uiMode"/>

    <meta-data android:name="xposedmodule" android:value="true"/>
    <meta-data android:name="xposeddescription" android:value="@string/hooks_description"/>
    <meta-data android:name="xposedminversion" android:value="82"/>
    <meta-data android:name="xposedscope" android:resource="@array/hook_scope"/>
  </application>
</manifest>
