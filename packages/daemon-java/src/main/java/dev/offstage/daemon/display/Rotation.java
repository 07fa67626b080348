package dev.offstage.daemon.display;

import android.view.Display;
import android.view.Surface;
import dev.offstage.daemon.android.Windows;
import dev.offstage.daemon.undo.Tweaks;

/** One display's rotation lock. The main screen's is the owner's setting, so it goes through the journal. */
public final class Rotation {
    private static final int UNTOUCHED = -1;

    private final Screen screen;
    private final Tweaks tweaks;
    private final boolean isMain;
    private int shownBefore = UNTOUCHED;
    private int setBefore;

    public Rotation(Screen screen, Tweaks tweaks) {
        this.screen = screen;
        this.tweaks = tweaks;
        isMain = screen.id() == Display.DEFAULT_DISPLAY;
    }

    public synchronized void turnTo(int rotation) throws Exception {
        if (shownBefore == UNTOUCHED) {
            setBefore = isMain ? Windows.ownersRotation() : Surface.ROTATION_0;
            shownBefore = screen.state().rotation;
        }
        if (rotation == shownBefore && rotation == setBefore) {
            restore();
        } else if (isMain) {
            tweaks.lockMainRotation(rotation);
        } else {
            Windows.setRotation(screen.id(), true, rotation);
        }
    }

    /** Also for a display that is ending: Android keeps the setting for the next one of the same name. */
    public synchronized void restore() throws Exception {
        if (shownBefore == UNTOUCHED) {
            return;
        }
        if (isMain) {
            tweaks.restoreMainRotation();
        } else {
            Windows.setRotation(screen.id(), false, Surface.ROTATION_0);
        }
        shownBefore = UNTOUCHED;
    }
}
