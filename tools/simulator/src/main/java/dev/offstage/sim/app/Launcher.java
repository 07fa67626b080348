package dev.offstage.sim.app;

import android.app.Activity;
import android.graphics.Color;
import android.os.Bundle;
import android.view.Gravity;
import android.widget.TextView;

/** The home screen. It never changes, so any new frame on the main screen is somebody's doing. */
public final class Launcher extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        TextView label = new TextView(this);
        label.setText("Home screen");
        label.setTextSize(28);
        label.setTextColor(Color.WHITE);
        label.setGravity(Gravity.CENTER);
        label.setBackgroundColor(0xff1f5f5b);
        setContentView(label);
    }
}
