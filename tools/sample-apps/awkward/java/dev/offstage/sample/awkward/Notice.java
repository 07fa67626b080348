package dev.offstage.sample.awkward;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** A line of text and a counter. */
abstract class Notice extends SampleActivity {
    private final String text;

    Notice(String text) {
        this.text = text;
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.notice);
        show(R.id.status, text);
        counts(R.id.counter);
    }
}
