package dev.offstage.sim.control;

import android.view.Display;
import com.google.gson.GsonBuilder;
import dev.offstage.sim.boot.SystemServer;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.wm.Task;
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
                "profile", system.profile.toString(),
                "locked", scene.locked,
                "topFocusedDisplay", scene.topFocused.id,
                "displays", displays(scene.screens),
                "releasedDisplays", displays(scene.releasedScreens),
                "runningApps", system.apps.runningPackages(),
                "taskListeners", scene.tasks.listenerCount(),
                "uiAutomation", system.accessibility.holder(),
                "power", system.power.describe(),
                "appOps", system.appOps.describe(),
                "clipboard", system.clipboard.text(),
                "secureSettings", system.settings.table("secure"));
        system.journal.copyInto(record);
        return new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(record) + "\n";
    }

    private static List<Map<String, Object>> displays(List<Screen> screens) {
        return screens.stream()
                .sorted(Comparator.comparingInt(screen -> screen.id))
                .map(PhoneRecord::display)
                .toList();
    }

    private static Map<String, Object> display(Screen screen) {
        List<Object> tasks = new ArrayList<>();
        screen.tasks.stream().filter(task -> task.top() != null).forEach(task -> tasks.add(0, task(task)));
        Map<String, Object> display = Journal.entry(
                "id", screen.id,
                "name", screen.info.name,
                "width", screen.width(),
                "height", screen.height(),
                "dpi", screen.info.logicalDensityDpi,
                "rotation", screen.rotation,
                "flags", screen.info.flags,
                "requestedFlags", screen.requestedFlags,
                "group", screen.powerGroup(),
                "state", Display.stateToString(screen.info.state),
                "awake", screen.awake,
                "imePolicy", IME_POLICIES.get(screen.imePolicy),
                "focusedApp", screen.focus == null ? null : screen.focus.owner.name(),
                "fingersDown", screen.fingersDown,
                "tasks", tasks);
        screen.journal.copyInto(display);
        return display;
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
