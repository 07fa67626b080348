package dev.offstage.daemon.input;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import dev.offstage.daemon.android.Injector;
import dev.offstage.daemon.link.Failure;

/** Key presses on one display. */
public final class Keys {
    private final Injector injector;
    private final int displayId;

    public Keys(Injector injector, int displayId) {
        this.injector = injector;
        this.displayId = displayId;
    }

    public void press(int code, int meta) {
        long downTime = SystemClock.uptimeMillis();
        boolean taken = send(downTime, KeyEvent.ACTION_DOWN, code, meta, Injector.UNTIL_DISPATCHED);
        // Sent in any case: the system acts on some keys before it looks for a window.
        send(downTime, KeyEvent.ACTION_UP, code, meta, Injector.UNTIL_HANDLED);
        if (!taken) {
            throw new Failure("no_window", "No window took the key.");
        }
    }

    private boolean send(long downTime, int action, int code, int meta, int mode) {
        KeyEvent event = new KeyEvent(
                downTime,
                SystemClock.uptimeMillis(),
                action,
                code,
                0,
                meta,
                KeyCharacterMap.VIRTUAL_KEYBOARD,
                0,
                0,
                InputDevice.SOURCE_KEYBOARD);
        return injector.inject(event, displayId, mode);
    }
}
