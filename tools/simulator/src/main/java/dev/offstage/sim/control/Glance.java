package dev.offstage.sim.control;

import android.graphics.Rect;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;
import com.google.gson.Gson;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Window;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The texts that the owner sees on the main screen, and where. It leaves UiAutomation to the program under test. */
final class Glance {
    /** An app that dies meanwhile never answers. */
    private static final long PATIENCE_MILLIS = 2000;

    private Glance() {}

    static String json(Scene scene) {
        synchronized (scene) {
            return new Gson().toJson(read(scene)) + "\n";
        }
    }

    private static List<Map<String, Object>> read(Scene scene) {
        List<Map<String, Object>> texts = new ArrayList<>();
        Set<Window> unread = new HashSet<>(scene.shownWindows(scene.main()));
        unread.removeIf(window -> !window.isTouchable()
                || !window.post(root -> {
                    synchronized (scene) {
                        collect(window, root.getView(), texts);
                        unread.remove(window);
                        scene.notifyAll();
                    }
                }));
        try {
            scene.await(PATIENCE_MILLIS, unread::isEmpty);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return texts;
    }

    private static void collect(Window window, View view, List<Map<String, Object>> texts) {
        Rect seen = new Rect();
        if (view == null || view.getVisibility() != View.VISIBLE || !view.getGlobalVisibleRect(seen)) return;
        if (view instanceof TextView label) {
            texts.add(Journal.entry(
                    "package", window.owner.name(),
                    "text", String.valueOf(label.length() > 0 ? label.getText() : label.getHint()),
                    "enabled", label.isEnabled(),
                    "x", window.frame.left + seen.centerX(),
                    "y", window.frame.top + seen.centerY()));
        } else if (view instanceof ViewGroup group) {
            for (int i = 0; i < group.getChildCount(); i++) collect(window, group.getChildAt(i), texts);
        }
    }
}
