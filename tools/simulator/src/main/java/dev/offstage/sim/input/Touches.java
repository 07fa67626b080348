package dev.offstage.sim.input;

import android.view.MotionEvent;
import android.view.WindowManager;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.wm.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Finds the window for a touch: the top one that is under the finger or modal. The whole gesture then stays with it. */
final class Touches {
    private Touches() {}

    /** Null if no window takes it. */
    static CompletableFuture<Void> dispatch(Scene scene, Screen screen, MotionEvent event) {
        int action = event.getActionMasked();
        if (!event.isTouchEvent()) {
            Window hovered = windowAt(scene, screen, event, new ArrayList<>());
            return hovered == null ? null : send(hovered, event, event.getAction());
        }
        if (action == MotionEvent.ACTION_DOWN) {
            if (screen.touched != null) send(screen.touched, event, MotionEvent.ACTION_CANCEL);
            List<Window> watchers = new ArrayList<>();
            screen.touched = windowAt(scene, screen, event, watchers);
            if (screen.touched != null) {
                watchers.forEach(watcher -> send(watcher, event, MotionEvent.ACTION_OUTSIDE));
                scene.raise(screen);
                scene.update();
            }
        }
        Window target = screen.touched;
        boolean ends = action == MotionEvent.ACTION_UP || action == MotionEvent.ACTION_CANCEL;
        if (ends) screen.touched = null;
        screen.fingersDown = screen.touched == null
                ? 0
                : event.getPointerCount() - (action == MotionEvent.ACTION_POINTER_UP ? 1 : 0);
        return target == null ? null : send(target, event, event.getAction());
    }

    private static Window windowAt(Scene scene, Screen screen, MotionEvent event, List<Window> watchersAbove) {
        int x = (int) Math.floor(event.getX());
        int y = (int) Math.floor(event.getY());
        if (!screen.bounds().contains(x, y)) return null;
        for (Window window : scene.shownWindows(screen)) {
            if (window.isTouchable() && (window.isTouchModal() || window.frame.contains(x, y))) return window;
            if (window.has(WindowManager.LayoutParams.FLAG_WATCH_OUTSIDE_TOUCH)) watchersAbove.add(window);
        }
        return null;
    }

    private static CompletableFuture<Void> send(Window window, MotionEvent event, int action) {
        MotionEvent local = MotionEvent.obtain(event);
        local.setAction(action);
        local.setDisplayId(event.getDisplayId());
        local.offsetLocation(-window.frame.left, -window.frame.top);
        return InputChannels.send(window, local);
    }
}
