package dev.offstage.daemon.display;

import android.provider.Settings;
import android.view.Display;
import android.view.Surface;
import dev.offstage.daemon.android.Activities;
import dev.offstage.daemon.android.SecureSettings;
import dev.offstage.daemon.android.Windows;

/** One display's rotation lock, and how it was before we took it. */
public final class Rotation {
    private static final int UNTOUCHED = -1;

    private final Screen screen;
    private int shownBefore = UNTOUCHED;
    /** Differs from what was shown under an app that pins its orientation. */
    private int setBefore;

    private boolean wasLocked;

    public Rotation(Screen screen) {
        this.screen = screen;
    }

    public synchronized void turnTo(int rotation) throws Exception {
        if (shownBefore == UNTOUCHED) {
            wasLocked = Windows.isRotationLocked(screen.id());
            setBefore = screen.id() == Display.DEFAULT_DISPLAY ? ownersRotation() : Surface.ROTATION_0;
            shownBefore = screen.state().rotation;
        }
        if (rotation == shownBefore && rotation == setBefore) {
            restore();
        } else {
            Windows.lockRotation(screen.id(), rotation);
        }
    }

    /** Also for a display that is ending: Android keeps the setting for the next one of the same name. */
    public synchronized void restore() throws Exception {
        if (shownBefore != UNTOUCHED) {
            // A display without a sensor keeps the last locked rotation even after it is unlocked.
            Windows.lockRotation(screen.id(), setBefore);
            if (!wasLocked) {
                Windows.unlockRotation(screen.id());
            }
            shownBefore = UNTOUCHED;
        }
    }

    private static int ownersRotation() throws Exception {
        String stored = SecureSettings.getSystem(Settings.System.USER_ROTATION, Activities.currentUser());
        return stored == null ? Surface.ROTATION_0 : Integer.parseInt(stored);
    }
}
