package dev.offstage.sample.form;

import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** An activity that the app starts by itself. */
public class Second extends SampleActivity {

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.detail);
        onClick(R.id.close, this::finish);
    }
}
