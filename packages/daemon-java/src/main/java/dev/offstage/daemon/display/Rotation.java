package dev.offstage.daemon.display;

import android.view.Display;
import android.view.Surface;
import dev.offstage.daemon.android.Windows;

/** One display's rotation lock, and how it was before we took it. */
public final class Rotation {
    private static final int UNTOUCHED = -1;

    private final Screen screen;
    private int before = UNTOUCHED;
    private boolean wasLocked;

    public Rotation(Screen screen) {
        this.screen = screen;
    }

    public synchronized void turnTo(int rotation) throws Exception {
        if (before == UNTOUCHED) {
            wasLocked = Windows.isRotationLocked(screen.id());
            before = screen.id() == Display.DEFAULT_DISPLAY ? screen.state().rotation : Surface.ROTATION_0;
        }
        if (rotation == before) {
            restore();
        } else {
            Windows.lockRotation(screen.id(), rotation);
        }
    }

    /** Also for a display that is ending: Android keeps the setting for the next one of the same name. */
    public synchronized void restore() throws Exception {
        if (before != UNTOUCHED) {
            // A display without a sensor keeps the last locked rotation even after it is unlocked.
            Windows.lockRotation(screen.id(), before);
            if (!wasLocked) {
                Windows.unlockRotation(screen.id());
            }
            before = UNTOUCHED;
        }
    }
}
