package dev.offstage.sim.accessibility;

import android.graphics.Rect;
import android.graphics.Region;
import android.os.Build;
import android.os.IBinder;
import android.view.Display;
import android.view.IWindow;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityWindowInfo;
import android.view.accessibility.IAccessibilityInteractionConnection;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.wm.Window;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The windows that accessibility reports: those with a connection that a finger could still reach. */
final class WindowList {
    private final Scene scene;
    private final Map<Integer, Connection> connections = new HashMap<>();
    private int nextId = 1;

    record Connection(
            int id,
            IBinder window,
            IAccessibilityInteractionConnection remote,
            String packageName,
            AndroidProcess owner) {}

    /** @param exposed the part of its frame that no window above covers */
    record Entry(
            Connection connection,
            Window window,
            Screen screen,
            int layer,
            Rect frame,
            Region exposed,
            boolean focused) {}

    WindowList(Scene scene) {
        this.scene = scene;
    }

    int add(IWindow window, IAccessibilityInteractionConnection remote, String packageName, AndroidProcess owner) {
        connections.values().removeIf(connection -> !connection.owner.isAlive());
        connections.put(nextId, new Connection(nextId, window.asBinder(), remote, packageName, owner));
        return nextId++;
    }

    void remove(IWindow window) {
        connections.values().removeIf(connection -> connection.window == window.asBinder());
    }

    /** Private displays are left out. */
    List<Screen> screens() {
        return scene.screens.stream()
                .filter(screen -> !screen.has(Display.FLAG_PRIVATE))
                .toList();
    }

    boolean allConnected() {
        return screens().stream()
                .flatMap(screen -> scene.shownWindows(screen).stream())
                .allMatch(window -> connectionOf(window) != null);
    }

    /** By window id; each display's top first. */
    Map<Integer, Entry> entries() {
        Map<Integer, Entry> entries = new LinkedHashMap<>();
        for (Screen screen : screens()) {
            Region uncovered = new Region(screen.bounds());
            List<Window> shown = scene.shownWindows(screen);
            for (Window window : shown) {
                boolean untouchable = window.has(WindowManager.LayoutParams.FLAG_NOT_TOUCHABLE);
                Region exposed = new Region(uncovered);
                if (untouchable && window != screen.focus || !exposed.op(window.frame, Region.Op.INTERSECT)) continue;
                Connection connection = connectionOf(window);
                if (connection != null) {
                    boolean focused = window == screen.focus && screen == scene.topFocused;
                    int layer = shown.size() - 1 - shown.indexOf(window);
                    entries.put(
                            connection.id,
                            new Entry(connection, window, screen, layer, new Rect(window.frame), exposed, focused));
                }
                if (window.isTouchModal()) break;
                uncovered.op(window.frame, Region.Op.DIFFERENCE);
            }
        }
        return entries;
    }

    /** Null if the id names no window that is reported. */
    Entry find(int id) {
        Map<Integer, Entry> entries = entries();
        boolean meansActive =
                id == AccessibilityWindowInfo.ACTIVE_WINDOW_ID || id == AccessibilityWindowInfo.ANY_WINDOW_ID;
        return meansActive
                ? entries.values().stream().filter(Entry::focused).findFirst().orElse(null)
                : entries.get(id);
    }

    static AccessibilityWindowInfo describe(Entry entry) {
        WindowManager.LayoutParams attributes = entry.window.attributes;
        boolean isSystem = attributes.type >= WindowManager.LayoutParams.FIRST_SYSTEM_WINDOW;
        boolean isPanel = !isSystem && attributes.type >= WindowManager.LayoutParams.FIRST_SUB_WINDOW;
        Region region = new Region(entry.frame);
        region.op(entry.screen.bounds(), Region.Op.INTERSECT);
        AccessibilityWindowInfo info = AccessibilityWindowInfo.obtain();
        info.setId(entry.connection.id);
        info.setDisplayId(entry.screen.id);
        info.setLayer(entry.layer);
        info.setType(isSystem ? AccessibilityWindowInfo.TYPE_SYSTEM : AccessibilityWindowInfo.TYPE_APPLICATION);
        info.setTitle(
                isPanel && attributes.accessibilityTitle == null
                        ? attributes.getTitle()
                        : attributes.accessibilityTitle);
        info.setRegionInScreen(region);
        info.setActive(entry.focused);
        info.setFocused(entry.focused);
        if (Build.VERSION.SDK_INT >= 33 && entry.window.activity != null) info.setTaskId(entry.window.activity.task.id);
        return info;
    }

    private Connection connectionOf(Window window) {
        return connections.values().stream()
                .filter(connection -> connection.window == window.client.asBinder())
                .findFirst()
                .orElse(null);
    }
}
