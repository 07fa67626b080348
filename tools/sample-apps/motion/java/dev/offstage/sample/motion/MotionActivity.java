package dev.offstage.sample.motion;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** Its pixels never settle, while its tree does. */
public class MotionActivity extends SampleActivity {

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.motion);
        counts(R.id.counter);
        opens(R.id.ticker, Ticker.class);
    }
}
