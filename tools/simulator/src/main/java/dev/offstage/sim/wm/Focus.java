package dev.offstage.sim.wm;

import android.os.Build;
import android.view.Display;
import dev.offstage.sim.os.Reflect;

/** One display has the top focus. Another has a focused window only if it was made with its own focus. */
final class Focus {
    private Focus() {}

    static void update(Scene scene) {
        Screen top = null;
        for (int i = scene.screens.size() - 1; i >= 0; i--) {
            Screen screen = scene.screens.get(i);
            boolean hasOwn = Build.VERSION.SDK_INT >= 34 && screen.has(Display.FLAG_OWN_FOCUS);
            Window candidate = scene.shownWindows(screen).stream()
                    .filter(Window::isFocusable)
                    .findFirst()
                    .orElse(null);
            give(screen, top == null || hasOwn ? candidate : null);
            // An activity that is still starting holds the focus for its display, and so does the keyguard.
            boolean claims = candidate != null || screen.isMain() || isStarting(scene, screen);
            if (top == null && claims) top = screen;
        }
        if (scene.topFocused != null && top != scene.topFocused)
            scene.journal.add("topFocusChanges", "display", top.id);
        scene.topFocused = top;
        for (Screen screen : scene.releasedScreens) screen.focus = null;
    }

    private static boolean isStarting(Scene scene, Screen screen) {
        return scene.showsApps(screen) && screen.tasks.stream().anyMatch(Task::isVisible);
    }

    private static void give(Screen screen, Window window) {
        if (screen.focus == window) return;
        // A window that has moved to another display may have the focus there by now.
        Window old = screen.focus;
        screen.focus = window;
        if (old != null && old.screen().focus != old) tell(old, false);
        if (window != null) tell(window, true);
    }

    private static void tell(Window window, boolean hasFocus) {
        window.post(root -> Reflect.call(root, "windowFocusChanged", hasFocus, true));
    }
}
