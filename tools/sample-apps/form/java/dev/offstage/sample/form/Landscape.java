package dev.offstage.sample.form;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** Turns its display on its side. */
public class Landscape extends SampleActivity {

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.landscape);
        for (int id : new int[] {R.id.left, R.id.middle, R.id.right}) {
            onClick(id, () -> show(R.id.status, "Pressed " + textOf(id)));
        }
    }
}
