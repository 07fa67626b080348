package dev.offstage.sim.input;

import android.os.Build;
import android.view.MotionEvent;
import android.view.WindowManager;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.wm.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Finds the window for a touch: the top one that is under the finger or modal. The whole gesture then stays with it. */
final class Touches {
    private static final float MAX_OBSCURING_OPACITY = 0.8f;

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
        List<Window> above = new ArrayList<>();
        for (Window window : scene.shownWindows(screen)) {
            if (window.isTouchable() && (window.isTouchModal() || window.frame.contains(x, y)))
                return isObscured(window, above) ? null : window;
            if (window.frame.contains(x, y)) above.add(window);
            if (window.has(WindowManager.LayoutParams.FLAG_WATCH_OUTSIDE_TOUCH)) watchersAbove.add(window);
        }
        return null;
    }

    /** Since Android 12 a touch does not pass through another app's overlays if together they are too opaque. */
    private static boolean isObscured(Window target, List<Window> above) {
        Map<Integer, Float> transparencyByUid = new HashMap<>();
        for (Window overlay : above) {
            if (overlay.attributes.type != WindowManager.LayoutParams.TYPE_APPLICATION_OVERLAY
                    || overlay.owner.uid() == target.owner.uid()) continue;
            transparencyByUid.merge(overlay.owner.uid(), 1 - overlay.attributes.alpha, (a, b) -> a * b);
        }
        return Build.VERSION.SDK_INT >= 31
                && transparencyByUid.values().stream().anyMatch(left -> 1 - left > MAX_OBSCURING_OPACITY);
    }

    private static CompletableFuture<Void> send(Window window, MotionEvent event, int action) {
        MotionEvent local = MotionEvent.obtain(event);
        local.setAction(action);
        local.setDisplayId(event.getDisplayId());
        local.offsetLocation(-window.frame.left, -window.frame.top);
        return InputChannels.send(window, local);
    }
}
