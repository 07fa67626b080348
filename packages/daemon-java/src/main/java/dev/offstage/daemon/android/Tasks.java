package dev.offstage.daemon.android;

import android.app.ActivityManager;
import android.app.ActivityTaskManager;
import android.app.IActivityTaskManager;
import android.app.TaskStackListener;
import android.content.ComponentName;
import android.content.res.Configuration;
import android.os.Build;
import android.os.RemoteException;
import android.os.ServiceManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The activity task manager. Android 11 calls root tasks stacks. */
public final class Tasks {
    private static final IActivityTaskManager SERVICE =
            IActivityTaskManager.Stub.asInterface(ServiceManager.getService("activity_task"));

    /** Called on binder threads. */
    public interface Listener {
        void onChange();

        /** Android would not let an activity onto the display, and put it on the main screen. */
        void onDiverted(int taskId, int wantedDisplayId);
    }

    private Tasks() {}

    /** The tasks that hold an activity, each display's top one first. */
    public static List<Task> list() throws Exception {
        List<Task> tasks = all();
        tasks.removeIf(task -> task.top == null);
        return tasks;
    }

    /** Whether any of these is left. One that was removed stays until its activities have finished. */
    public static boolean anyLeft(Set<Integer> taskIds) throws Exception {
        return !taskIds.isEmpty() && all().stream().anyMatch(task -> taskIds.contains(task.id));
    }

    /** The task lands on top. */
    public static void move(int taskId, int displayId) throws Exception {
        if (Build.VERSION.SDK_INT >= 31) {
            SERVICE.moveRootTaskToDisplay(taskId, displayId);
        } else {
            Reflect.call(
                    Reflect.method("android.app.IActivityTaskManager#moveStackToDisplay(int,int)"),
                    SERVICE,
                    taskId,
                    displayId);
        }
    }

    public static void bringToFront(Task task) throws RemoteException {
        SERVICE.setFocusedTask(task.topChildId);
    }

    public static void remove(int taskId) throws RemoteException {
        SERVICE.removeTask(taskId);
    }

    /** Listens until the result is closed. */
    public static AutoCloseable listen(Listener listener) throws RemoteException {
        // The phone's own base class has every method of its version: https://github.com/Genymobile/scrcpy/issues/6234
        TaskStackListener binder = new TaskStackListener() {
            @Override
            public void onTaskStackChanged() {
                listener.onChange();
            }

            @Override
            public void onTaskDisplayChanged(int taskId, int displayId) {
                listener.onChange();
            }

            @Override
            public void onTaskMovedToFront(ActivityManager.RunningTaskInfo task) {
                listener.onChange();
            }

            @Override
            public void onActivityLaunchOnSecondaryDisplayFailed(ActivityManager.RunningTaskInfo task, int displayId) {
                listener.onDiverted(task.taskId, displayId);
            }
        };
        SERVICE.registerTaskStackListener(binder);
        return () -> SERVICE.unregisterTaskStackListener(binder);
    }

    private static List<Task> all() throws Exception {
        return Build.VERSION.SDK_INT >= 31 ? rootTasks() : stacks();
    }

    private static List<Task> rootTasks() throws RemoteException {
        List<Task> tasks = new ArrayList<>();
        for (ActivityTaskManager.RootTaskInfo info : SERVICE.getAllRootTaskInfos()) {
            Task task = new Task();
            task.id = info.taskId;
            task.displayId = info.displayId;
            task.user = info.userId;
            task.visible = info.visible;
            task.top = info.topActivity;
            task.describe(info.configuration, info.childTaskIds, info.childTaskNames);
            tasks.add(task);
        }
        return tasks;
    }

    private static List<Task> stacks() throws Exception {
        List<Task> tasks = new ArrayList<>();
        Object stacks = Reflect.call(Reflect.method("android.app.IActivityTaskManager#getAllStackInfos()"), SERVICE);
        for (Object info : (List<?>) stacks) {
            Task task = new Task();
            task.id = Reflect.field("android.app.ActivityManager$StackInfo#stackId")
                    .getInt(info);
            task.displayId = Reflect.field("android.app.ActivityManager$StackInfo#displayId")
                    .getInt(info);
            task.user = Reflect.field("android.app.ActivityManager$StackInfo#userId")
                    .getInt(info);
            task.visible = Reflect.field("android.app.ActivityManager$StackInfo#visible")
                    .getBoolean(info);
            task.top = (ComponentName) Reflect.field("android.app.ActivityManager$StackInfo#topActivity")
                    .get(info);
            task.describe(
                    (Configuration) Reflect.field("android.app.ActivityManager$StackInfo#configuration")
                            .get(info),
                    (int[]) Reflect.field("android.app.ActivityManager$StackInfo#taskIds")
                            .get(info),
                    (String[]) Reflect.field("android.app.ActivityManager$StackInfo#taskNames")
                            .get(info));
            tasks.add(task);
        }
        return tasks;
    }
}
