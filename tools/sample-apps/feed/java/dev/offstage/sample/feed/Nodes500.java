package dev.offstage.sample.feed;

import android.app.Activity;
import android.os.Bundle;

public class Nodes500 extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(NodeGrid.page(this, 500));
    }
}
