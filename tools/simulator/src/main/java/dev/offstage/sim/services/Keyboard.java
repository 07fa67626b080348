package dev.offstage.sim.services;

import android.view.Display;
import android.view.View;
import android.view.WindowManager;
import android.view.inputmethod.InputMethodManager;
import de.robv.android.xposed.XposedBridge;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;

/** Records where a keyboard would have appeared. None is drawn. */
public final class Keyboard {
    private Keyboard() {}

    public static void install(Scene scene) {
        Hooks.on(InputMethodManager.class, "showSoftInput", call -> {
            View view = call.get(View.class);
            if (view == null || view.getDisplay() == null) return false;
            int displayId = view.getDisplay().getDisplayId();
            synchronized (scene) {
                Screen target = scene.screen(displayId);
                // Only the top-focused display gets an input connection.
                if (target != scene.topFocused) return false;
                int shownOn =
                        XposedBridge.call("computeImeDisplayIdForTarget", () -> displayFor(target), displayId, null);
                if (shownOn == Display.INVALID_DISPLAY) return false;
                scene.journal.add(
                        "keyboardShows", "display", shownOn, "forDisplay", displayId, "package", call.caller.name());
                return true;
            }
        });
    }

    private static int displayFor(Screen target) {
        return switch (target.imePolicy) {
            case WindowManager.DISPLAY_IME_POLICY_LOCAL -> target.id;
            case WindowManager.DISPLAY_IME_POLICY_HIDE -> Display.INVALID_DISPLAY;
            default -> Display.DEFAULT_DISPLAY;
        };
    }
}
