package dev.offstage.sample.sketch;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** A drawing pad that counts its strokes. */
public class SketchActivity extends SampleActivity {

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.sketch);
        Pad pad = findViewById(R.id.pad);
        pad.reportTo(strokes -> show(R.id.status, "Strokes: " + strokes));
        onClick(R.id.clear, pad::clear);
    }
}
