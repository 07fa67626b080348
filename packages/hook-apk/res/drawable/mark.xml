<!-- One screen, and another behind it. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
  <path android:strokeColor="@color/violet" android:strokeWidth="1.8" android:strokeLineCap="round"
      android:pathData="M10,3.6 a2,2 0 0 1 1.7,-1.1 h6.3 a2,2 0 0 1 2,2 v11 a2,2 0 0 1 -2,2 h-0.4"/>
  <path android:fillColor="@color/cyan"
      android:pathData="M6,6 h7 a2.4,2.4 0 0 1 2.4,2.4 v11.2 a2.4,2.4 0 0 1 -2.4,2.4 h-7 a2.4,2.4 0 0 1 -2.4,-2.4 v-11.2 a2.4,2.4 0 0 1 2.4,-2.4z"/>
</vector>
