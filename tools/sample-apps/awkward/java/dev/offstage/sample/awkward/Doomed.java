package dev.offstage.sample.awkward;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** Crashes before it has a window. */
public class Doomed extends SampleActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        throw new IllegalArgumentException("This screen cannot start");
    }
}
