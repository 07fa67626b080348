<resources>
  <color name="brand">#3949AB</color>
  <color name="tint">#E8EAF6</color>

  <style name="Sample" parent="android:Theme.Material.Light.DarkActionBar">
    <item name="android:colorPrimary">@color/brand</item>
    <item name="android:colorAccent">@color/brand</item>
    <item name="android:windowBackground">@android:color/white</item>
    <item name="android:windowOptOutEdgeToEdgeEnforcement">true</item>
    <item name="android:textAllCaps">false</item>
  </style>

  <style name="Fill">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">match_parent</item>
    <item name="android:orientation">vertical</item>
  </style>
  <style name="Page" parent="Fill">
    <item name="android:padding">16dp</item>
  </style>
  <!-- Takes the height that its siblings leave. -->
  <style name="Rest" parent="Fill">
    <item name="android:layout_height">0dp</item>
    <item name="android:layout_weight">1</item>
  </style>
  <style name="Line">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
  </style>
  <!-- An equal share of a line. -->
  <style name="Cell" parent="Line">
    <item name="android:layout_width">0dp</item>
    <item name="android:layout_weight">1</item>
  </style>
  <style name="Status" parent="Line">
    <item name="android:background">@color/tint</item>
    <item name="android:padding">12dp</item>
    <item name="android:textColor">@android:color/black</item>
    <item name="android:textSize">16sp</item>
  </style>
</resources>
