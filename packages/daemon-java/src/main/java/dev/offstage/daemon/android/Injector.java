package dev.offstage.daemon.android;

import android.content.Context;
import android.hardware.input.InputManager;
import android.view.InputEvent;

/** The input service. */
public final class Injector {
    public static final int NO_WAIT = 0;
    /** Returns once a window was chosen. */
    public static final int UNTIL_DISPATCHED = 1;
    /** Returns once the app has handled the event. */
    public static final int UNTIL_HANDLED = 2;

    private final InputManager manager;

    public Injector(Context context) {
        manager = (InputManager) context.getSystemService(Context.INPUT_SERVICE);
    }

    /** False when no window took the event. */
    public boolean inject(InputEvent event, int displayId, int mode) {
        event.setDisplayId(displayId);
        return manager.injectInputEvent(event, mode);
    }
}
