package dev.offstage.sample.settings;

import android.app.Activity;
import android.os.Bundle;
import com.android.settings.R;

/** Stands in for the Settings app, which every phone has and `vd doctor` therefore opens. */
public class SettingsActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.settings);
    }
}
