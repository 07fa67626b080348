package dev.offstage.sample;

import android.app.Activity;
import android.content.Intent;
import android.widget.TextView;

/** The wiring that every sample screen needs. */
public abstract class SampleActivity extends Activity {
    protected void onClick(int id, Runnable action) {
        findViewById(id).setOnClickListener(view -> action.run());
    }

    protected void opens(int id, Class<? extends Activity> screen) {
        onClick(id, () -> startActivity(new Intent(this, screen)));
    }

    protected void show(int id, String text) {
        this.<TextView>findViewById(id).setText(text);
    }

    protected String textOf(int id) {
        return this.<TextView>findViewById(id).getText().toString();
    }

    /** Makes a button labelled "Count: N" count its clicks. The number lives in the label, so it is saved with the view. */
    protected void counts(int id) {
        onClick(id, () -> show(id, "Count: " + (Integer.parseInt(textOf(id).replaceAll("\\D", "")) + 1)));
    }
}
