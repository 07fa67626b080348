package dev.offstage.sample.motion;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** Its tree never settles. */
public class Ticker extends SampleActivity {
    private static final long TICK_MS = 30;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.ticker);
        counts(R.id.counter);
        tick(0);
    }

    private void tick(long count) {
        if (isDestroyed()) {
            return;
        }
        show(R.id.status, "Tick " + count);
        findViewById(R.id.status).postDelayed(() -> tick(count + 1), TICK_MS);
    }
}
