package dev.offstage.sample.awkward;

import android.os.Bundle;
import android.view.WindowManager;

/** Forbids screenshots, as a banking app does. */
public class Secure extends Notice {

    public Secure() {
        super("Balance: 1,024.00");
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        getWindow().addFlags(WindowManager.LayoutParams.FLAG_SECURE);
    }
}
