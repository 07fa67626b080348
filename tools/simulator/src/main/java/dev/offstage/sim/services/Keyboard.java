package dev.offstage.sim.services;

import android.view.Display;
import android.view.View;
import android.view.WindowManager;
import android.view.inputmethod.InputMethodManager;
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
                if (target != scene.topFocused || target.imePolicy == WindowManager.DISPLAY_IME_POLICY_HIDE)
                    return false;
                int shownOn = target.imePolicy == WindowManager.DISPLAY_IME_POLICY_LOCAL
                        ? displayId
                        : Display.DEFAULT_DISPLAY;
                scene.journal.add(
                        "keyboardShows", "display", shownOn, "forDisplay", displayId, "package", call.caller.name());
                return true;
            }
        });
    }
}
