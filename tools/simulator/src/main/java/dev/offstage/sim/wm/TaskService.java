package dev.offstage.sim.wm;

import android.app.ActivityManager;
import android.app.ActivityOptions;
import android.app.ITaskStackListener;
import android.content.pm.ConfigurationInfo;
import android.os.Build;
import android.os.Bundle;
import android.view.Display;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.Permissions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Stands in for IActivityTaskManager. */
public final class TaskService extends ActivityCalls {
    private static final String MANAGE_TASKS =
            Build.VERSION.SDK_INT == 30 ? "MANAGE_ACTIVITY_STACKS" : "MANAGE_ACTIVITY_TASKS";

    private final ActivityStarter starter;
    private final Permissions permissions;

    public TaskService(Scene scene, ActivityStarter starter, Permissions permissions) {
        super(scene);
        this.starter = starter;
        this.permissions = permissions;
    }

    Object getActivityClientController(Call call) {
        return Binders.standIn(Reflect.type("android.app.IActivityClientController"), new ActivityCalls(scene), scene);
    }

    ConfigurationInfo getDeviceConfigurationInfo(Call call) {
        return new ConfigurationInfo();
    }

    @Also({"startActivityAsUser"})
    int startActivity(Call call) {
        return starter.start(call);
    }

    @Also({"getAllStackInfos", "getAllRootTaskInfosOnDisplay", "getAllStackInfosOnDisplay"})
    List<Object> getAllRootTaskInfos(Call call) {
        permissions.enforce(call, MANAGE_TASKS);
        return scene.tasks.all().stream()
                .filter(task -> call.arguments.length == 0 || task.screen.id == call.integer(0))
                .map(TaskInfos::root)
                .collect(Collectors.toList());
    }

    @Also({"getFocusedStackInfo"})
    Object getFocusedRootTaskInfo(Call call) {
        permissions.enforce(call, MANAGE_TASKS);
        return scene.tasks.all().stream().findFirst().map(TaskInfos::root).orElse(null);
    }

    @Also({"getFilteredTasks"})
    List<ActivityManager.RunningTaskInfo> getTasks(Call call) {
        boolean seesAll = permissions.holds(call.caller.uid(), "REAL_GET_TASKS");
        int displayId = Objects.requireNonNullElse(call.get(int.class, 1), Display.INVALID_DISPLAY);
        return scene.tasks.all().stream()
                .filter(task -> seesAll || task.root.applicationInfo.uid == call.caller.uid())
                .filter(task -> displayId < 0 || task.screen.id == displayId)
                .limit(call.integer(0))
                .map(TaskInfos::running)
                .collect(Collectors.toList());
    }

    @Also({"moveStackToDisplay"})
    void moveRootTaskToDisplay(Call call) {
        permissions.enforce(call, "INTERNAL_SYSTEM_WINDOW");
        Task task = scene.tasks.find(call.integer(0));
        Screen screen = scene.screen(call.integer(1));
        if (screen == null) throw new IllegalArgumentException(call.name + ": Unknown displayId=" + call.integer(1));
        if (task == null) throw new IllegalArgumentException(call.name + ": Unknown rootTaskId=" + call.integer(0));
        if (task.screen == screen) {
            throw new IllegalArgumentException(
                    "Trying to move task " + task.id + " to its current display " + screen.id);
        }
        scene.tasks.moveToFront(task, screen);
        scene.update();
    }

    boolean removeTask(Call call) {
        permissions.enforce(call, "REMOVE_TASKS");
        Task task = scene.tasks.find(call.integer(0));
        if (task == null) return false;
        task.living().forEach(ActivityRecord::cancel);
        scene.update();
        return true;
    }

    @Also({"setFocusedRootTask", "setFocusedStack", "moveTaskToFront"})
    void setFocusedTask(Call call) {
        permissions.enforce(call, call.name.equals("moveTaskToFront") ? "REORDER_TASKS" : MANAGE_TASKS);
        Task task = scene.tasks.find(call.integer(0));
        if (task == null) return;
        scene.tasks.moveToFront(task, task.screen);
        scene.update();
    }

    int startActivityFromRecents(Call call) {
        permissions.enforce(call, "START_TASKS_FROM_RECENTS");
        Task task = scene.tasks.find(call.integer(0));
        if (task == null) throw new IllegalArgumentException(call.name + ": Task " + call.integer(0) + " not found.");
        Bundle options = call.get(Bundle.class);
        Screen asked = options == null
                ? null
                : scene.screen(ActivityOptions.fromBundle(options).getLaunchDisplayId());
        scene.tasks.moveToFront(task, asked != null ? asked : task.screen);
        scene.update();
        return ActivityManager.START_TASK_TO_FRONT;
    }

    void registerTaskStackListener(Call call) {
        permissions.enforce(call, MANAGE_TASKS);
        scene.tasks.listen(call.get(ITaskStackListener.class), call.caller);
    }

    void unregisterTaskStackListener(Call call) {
        permissions.enforce(call, MANAGE_TASKS);
        scene.tasks.stopListening(call.get(ITaskStackListener.class));
    }
}
