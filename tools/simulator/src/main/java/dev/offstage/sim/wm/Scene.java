package dev.offstage.sim.wm;

import android.content.res.Configuration;
import android.graphics.Color;
import android.os.Build;
import android.os.SystemClock;
import android.view.Display;
import android.view.DisplayInfo;
import android.view.Surface;
import android.view.WindowManager;
import dev.offstage.sim.app.Apps;
import dev.offstage.sim.display.Composition;
import dev.offstage.sim.display.Compositor;
import dev.offstage.sim.display.Displays;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Journal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Displays, tasks and windows. It is the one lock of the services that work on them: each changes what it must and
 * calls {@link #update}, which brings the apps in line.
 */
public final class Scene {
    private static final int KEYGUARD_COLOR = 0xff102040;

    public final Journal journal;
    /** In focus order, the display that was raised last at the end. */
    public final List<Screen> screens = new ArrayList<>();

    public final List<Screen> releasedScreens = new ArrayList<>();
    public final Tasks tasks = new Tasks(this);
    public boolean locked;
    public Screen topFocused;

    final List<Window> windows = new ArrayList<>();
    final Compositor compositor;
    private final Displays displays;
    private final Lifecycle lifecycle;
    private final List<Runnable> observers = new ArrayList<>();
    private Predicate<Screen> isAwake = screen -> true;

    public Scene(Displays displays, Compositor compositor, Apps apps, Journal journal) {
        this.displays = displays;
        this.compositor = compositor;
        this.journal = journal;
        lifecycle = new Lifecycle(this, apps);
    }

    public void afterUpdate(Runnable observer) {
        observers.add(observer);
    }

    public void decideAwakeWith(Predicate<Screen> isAwake) {
        this.isAwake = isAwake;
    }

    /** Null if there is no such display. */
    public Screen screen(int id) {
        return screens.stream().filter(screen -> screen.id == id).findFirst().orElse(null);
    }

    public Screen main() {
        return screen(Display.DEFAULT_DISPLAY);
    }

    public synchronized void readDisplays() {
        Map<Integer, DisplayInfo> current = displays.list();
        current.forEach((id, info) -> {
            if (screen(id) == null) screens.add(0, new Screen(id));
            screen(id).info = info;
            screen(id).requestedFlags = displays.requestedFlags(id);
        });
        for (Screen screen : List.copyOf(screens)) {
            if (!current.containsKey(screen.id)) release(screen);
        }
        update();
    }

    public synchronized void update() {
        for (Screen screen : screens) {
            screen.awake = isAwake.test(screen);
            displays.setPowered(screen.id, screen.awake);
            configure(screen);
            lifecycle.reconcile(screen);
        }
        Focus.update(this);
        tasks.reportChanges();
        observers.forEach(Runnable::run);
        compositor.invalidate();
        notifyAll();
    }

    /** Lets go of the lock until an update makes the condition true. False on a timeout. */
    public synchronized boolean await(long timeoutMillis, BooleanSupplier condition) throws InterruptedException {
        long deadline = SystemClock.uptimeMillis() + timeoutMillis;
        while (!condition.getAsBoolean()) {
            long left = deadline - SystemClock.uptimeMillis();
            if (left <= 0) return false;
            wait(left);
        }
        return true;
    }

    /** Whether every activity that should be seen has drawn. */
    public boolean isSettled() {
        return screens.stream()
                .flatMap(screen -> screen.activities().stream())
                .filter(activity -> activity.interactive)
                .allMatch(this::isDrawn);
    }

    /** Whether an activity or a window of that app shows, or is about to. */
    public boolean isSeen(int uid) {
        return screens.stream()
                .anyMatch(screen -> shownWindows(screen).stream().anyMatch(window -> window.owner.uid() == uid)
                        || screen.activities().stream()
                                .anyMatch(activity ->
                                        activity.state.isVisible() && activity.info.applicationInfo.uid == uid));
    }

    /** Puts the display first in line for the focus, unless it was made not to take it. */
    public void raise(Screen screen) {
        if (Build.VERSION.SDK_INT >= 34 && screen.has(Display.FLAG_STEAL_TOP_FOCUS_DISABLED)) return;
        screens.remove(screen);
        screens.add(screen);
    }

    /** False when it is off, asleep or behind the keyguard; its activities then stop. */
    public boolean showsApps(Screen screen) {
        boolean unlocked = !locked || Build.VERSION.SDK_INT >= 33 && screen.has(Display.FLAG_ALWAYS_UNLOCKED);
        return unlocked && screen.awake && (screen.isMain() || screen.info.state != Display.STATE_OFF);
    }

    /** The windows that show on the display, top first. */
    public List<Window> shownWindows(Screen screen) {
        List<Window> shown = new ArrayList<>();
        if (!showsApps(screen)) return shown;
        windows.stream()
                .filter(window -> window.activity == null && window.parent == null && window.addedTo == screen)
                .sorted(Comparator.comparing(window -> window.attributes.type != WindowManager.LayoutParams.TYPE_TOAST))
                .forEach(window -> addWithChildren(window, shown, 0));
        for (ActivityRecord activity : screen.activities()) {
            if (!activity.state.isVisible()) continue;
            int top = shown.size();
            windowsOf(activity)
                    .filter(window -> window.parent == null)
                    .sorted(Comparator.comparing(
                            window -> window.attributes.type != WindowManager.LayoutParams.TYPE_BASE_APPLICATION))
                    .forEach(window -> addWithChildren(window, shown, top));
        }
        return shown;
    }

    /** Null if there is no such display. */
    public synchronized Composition composition(int displayId) {
        Screen screen = screen(displayId);
        if (screen == null) return null;
        List<Composition.Part> parts = new ArrayList<>();
        for (Window window : shownWindows(screen)) {
            WindowManager.LayoutParams style = window.attributes;
            float dim = window.has(WindowManager.LayoutParams.FLAG_DIM_BEHIND) ? style.dimAmount : 0;
            boolean secure = window.has(WindowManager.LayoutParams.FLAG_SECURE);
            parts.add(
                    0, Composition.Part.of(window.layer, window.frame, style.surfaceInsets, style.alpha, dim, secure));
        }
        int background = screen.isMain() && screen.awake && locked ? KEYGUARD_COLOR : Color.BLACK;
        return new Composition(screen.width(), screen.height(), screen.rotation, background, parts);
    }

    boolean isDrawn(ActivityRecord activity) {
        return windowsOf(activity).anyMatch(window -> window.layer.isDrawn() && !window.stale);
    }

    Stream<Window> windowsOf(ActivityRecord activity) {
        return windows.stream().filter(window -> window.activity == activity);
    }

    synchronized void processDied(AndroidProcess process) {
        windows.stream().filter(window -> window.owner == process).forEach(window -> window.layer.destroy());
        windows.removeIf(window -> window.owner == process);
        for (Screen screen : screens) {
            for (ActivityRecord activity : screen.activities()) {
                if (activity.process == null || activity.process.process != process) continue;
                activity.cancel();
                tasks.drop(activity);
            }
        }
        update();
    }

    private void addWithChildren(Window window, List<Window> shown, int index) {
        if (!window.layer.isDrawn()) return;
        shown.add(index, window);
        windows.stream().filter(child -> child.parent == window).forEach(child -> addWithChildren(child, shown, index));
    }

    private void release(Screen screen) {
        for (Task task : List.copyOf(screen.tasks)) {
            if (screen.info.removeMode == Display.REMOVE_MODE_DESTROY_CONTENT) {
                for (ActivityRecord activity : List.copyOf(task.activities)) lifecycle.destroy(activity);
            } else {
                tasks.moveToFront(task, main());
            }
        }
        screens.remove(screen);
        screen.released = true;
        releasedScreens.add(screen);
    }

    private void configure(Screen screen) {
        int before = screen.rotation;
        if (showsApps(screen)) screen.rotation = Rotations.wantedBy(screen);
        Configuration next =
                Configurations.of(screen.width(), screen.height(), screen.info.logicalDensityDpi, screen.rotation);
        if (next.equals(screen.configuration)) return;
        screen.configuration = next;
        if (before != screen.rotation || screen.rotation != Surface.ROTATION_0) {
            displays.setRotated(screen.id, screen.rotation == Surface.ROTATION_0 ? null : Rotations.apply(screen));
        }
    }
}
