package dev.offstage.sim.control;

import android.graphics.Rect;
import android.view.Display;
import com.google.gson.GsonBuilder;
import dev.offstage.sim.boot.SystemServer;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.wm.Task;
import dev.offstage.sim.wm.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The phone's state and history, as {@code sim record} prints them. */
final class PhoneRecord {
    private static final List<String> IME_POLICIES = List.of("local", "main", "hide");

    private PhoneRecord() {}

    static String json(SystemServer system) {
        Scene scene = system.scene;
        Map<String, Object> record = Journal.entry(
                "profile",
                system.profile.toString(),
                "locked",
                scene.locked,
                "topFocusedDisplay",
                scene.topFocused.id,
                "displays",
                displays(scene, scene.screens),
                "releasedDisplays",
                displays(scene, scene.releasedScreens),
                "runningApps",
                system.apps.runningPackages(),
                "taskListeners",
                scene.tasks.listenerCount(),
                "uiAutomation",
                system.accessibility.holder(),
                "power",
                system.power.describe(),
                "appOps",
                system.appOps.describe(),
                "clipboard",
                system.clipboard.text(),
                "services",
                system.services.describe(),
                "notifications",
                system.notifications.describe(),
                "secureSettings",
                system.settings.table("secure"));
        system.journal.copyInto(record);
        return new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(record) + "\n";
    }

    private static List<Map<String, Object>> displays(Scene scene, List<Screen> screens) {
        return screens.stream()
                .sorted(Comparator.comparingInt(screen -> screen.id))
                .map(screen -> display(scene, screen))
                .toList();
    }

    private static Map<String, Object> display(Scene scene, Screen screen) {
        List<Object> tasks = new ArrayList<>();
        screen.tasks.stream().filter(task -> task.top() != null).forEach(task -> tasks.add(0, task(task)));
        Map<String, Object> display = Journal.entry(
                "id",
                screen.id,
                "name",
                screen.info.name,
                "width",
                screen.width(),
                "height",
                screen.height(),
                "dpi",
                screen.info.logicalDensityDpi,
                "rotation",
                screen.rotation,
                "rotationFrozen",
                screen.rotationFrozen,
                "flags",
                screen.info.flags,
                "requestedFlags",
                screen.requestedFlags,
                "group",
                screen.powerGroup(),
                "state",
                Display.stateToString(screen.info.state),
                "awake",
                screen.awake,
                "imePolicy",
                IME_POLICIES.get(screen.imePolicy),
                "focusedApp",
                screen.focus == null ? null : screen.focus.owner.name(),
                "fingersDown",
                screen.fingersDown,
                "windows",
                scene.shownWindows(screen).stream().map(PhoneRecord::window).toList(),
                "tasks",
                tasks);
        screen.journal.copyInto(display);
        return display;
    }

    private static Map<String, Object> window(Window window) {
        Rect frame = window.frame;
        return Journal.entry(
                "package",
                window.owner.name(),
                "type",
                window.attributes.type,
                "flags",
                window.attributes.flags,
                "alpha",
                window.attributes.alpha,
                "bounds",
                List.of(frame.left, frame.top, frame.right, frame.bottom));
    }

    private static Map<String, Object> task(Task task) {
        return Journal.entry(
                "id", task.id,
                "package", task.root.packageName,
                "user", task.user,
                "visible", task.isVisible(),
                "activities",
                        task.living().stream()
                                .map(activity -> activity.component().flattenToShortString())
                                .toList());
    }
}
