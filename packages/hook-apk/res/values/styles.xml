<resources>
  <array name="hook_scope"><item>android</item></array>

  <color name="night">#0C101C</color>
  <color name="surface">#171D2E</color>
  <color name="raised">#232B42</color>
  <color name="ink">#F1F4FB</color>
  <color name="dim">#A3ADC6</color>
  <color name="cyan">#22D3EE</color>
  <color name="violet">#A78BFA</color>
  <color name="amber">#FBBF24</color>

  <style name="Screen" parent="android:Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/night</item>
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:navigationBarColor">@android:color/transparent</item>
    <item name="android:colorAccent">@color/cyan</item>
    <item name="android:textColor">@color/ink</item>
    <item name="android:textColorHint">@color/dim</item>
  </style>
  <style name="Sheet" parent="Screen">
    <item name="android:windowIsTranslucent">true</item>
    <item name="android:windowBackground">@android:color/transparent</item>
  </style>

  <style name="Line">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
  </style>
  <style name="Line.Column">
    <item name="android:orientation">vertical</item>
  </style>
  <style name="Line.Heading">
    <item name="android:textSize">20sp</item>
    <item name="android:fontFamily">sans-serif-medium</item>
  </style>
  <style name="Line.Detail">
    <item name="android:textSize">14sp</item>
    <item name="android:textColor">@color/dim</item>
    <item name="android:lineSpacingExtra">3sp</item>
  </style>
  <style name="Line.Tile">
    <item name="android:layout_marginTop">8dp</item>
    <item name="android:minHeight">52dp</item>
    <item name="android:paddingHorizontal">16dp</item>
    <item name="android:paddingVertical">12dp</item>
    <item name="android:background">@drawable/tile</item>
    <item name="android:textSize">16sp</item>
  </style>
  <style name="Line.Button">
    <item name="android:layout_marginTop">12dp</item>
    <item name="android:minHeight">52dp</item>
    <item name="android:background">@drawable/button</item>
    <item name="android:stateListAnimator">@null</item>
    <item name="android:textAllCaps">false</item>
    <item name="android:textSize">16sp</item>
    <item name="android:textColor">@color/ink</item>
    <item name="android:filterTouchesWhenObscured">true</item>
  </style>
  <style name="Line.Button.Main">
    <item name="android:background">@drawable/button_main</item>
    <item name="android:textColor">@color/night</item>
  </style>
</resources>
