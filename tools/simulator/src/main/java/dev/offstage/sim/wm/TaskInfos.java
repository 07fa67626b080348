package dev.offstage.sim.wm;

import android.app.ActivityManager;
import android.app.TaskInfo;
import android.app.WindowConfiguration;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.os.Build;
import dev.offstage.sim.os.Reflect;
import java.util.List;

/** Describes a task in the classes that clients get. */
final class TaskInfos {
    private TaskInfos() {}

    static int activityType(Task task) {
        return task.isHome() ? WindowConfiguration.ACTIVITY_TYPE_HOME : WindowConfiguration.ACTIVITY_TYPE_STANDARD;
    }

    static ActivityManager.RunningTaskInfo running(Task task) {
        ActivityManager.RunningTaskInfo info = fill(new ActivityManager.RunningTaskInfo(), task);
        info.id = task.id;
        return info;
    }

    /** A RootTaskInfo, or on Android 11 a StackInfo. */
    static Object root(Task task) {
        boolean isStack = Build.VERSION.SDK_INT == 30;
        Object info = Reflect.create(Reflect.type(
                isStack ? "android.app.ActivityManager$StackInfo" : "android.app.ActivityTaskManager$RootTaskInfo"));
        if (isStack) {
            Reflect.set(info, "stackId", task.id);
            Reflect.set(info, "displayId", task.screen.id);
            Reflect.set(info, "userId", task.user);
            Reflect.set(info, "topActivity", task.top().component());
            configure(Reflect.get(info, "configuration"), task);
        } else {
            fill((TaskInfo) info, task);
        }
        String children = isStack ? "task" : "childTask";
        String name = task.root.getComponentName().flattenToString();
        Reflect.set(info, children + "Ids", new int[] {task.id});
        Reflect.set(info, children + "Names", new String[] {name});
        Reflect.set(info, children + "Bounds", new Rect[] {task.screen.bounds()});
        Reflect.set(info, children + "UserIds", new int[] {task.user});
        Reflect.set(info, "bounds", task.screen.bounds());
        Reflect.set(info, "visible", isUncovered(task));
        Reflect.set(info, "position", task.screen.tasks.indexOf(task));
        return info;
    }

    static <T extends TaskInfo> T fill(T info, Task task) {
        List<ActivityRecord> living = task.living();
        info.taskId = task.id;
        info.userId = task.user;
        info.displayId = task.screen.id;
        info.isRunning = true;
        info.baseIntent = task.intent.cloneFilter().setFlags(task.intent.getFlags());
        info.realActivity = task.root.getComponentName();
        info.numActivities = living.size();
        info.lastActiveTime = task.lastActive;
        if (!living.isEmpty()) {
            info.baseActivity = living.get(0).component();
            info.topActivity = task.top().component();
            info.topActivityInfo = new ActivityInfo(task.top().info);
        }
        info.topActivityType = activityType(task);
        Reflect.setIfPresent(info, "isVisible", task.isVisible());
        configure(info.configuration, task);
        return info;
    }

    /** Task.shouldBeVisible, which looks only at what lies above: neither sleep nor the keyguard changes it. */
    private static boolean isUncovered(Task task) {
        List<Task> tasks = task.screen.tasks;
        return tasks.subList(tasks.indexOf(task) + 1, tasks.size()).stream()
                .flatMap(above -> above.living().stream())
                .allMatch(activity -> activity.translucent);
    }

    private static void configure(Configuration configuration, Task task) {
        configuration.setTo(task.screen.configuration);
        configuration.windowConfiguration.setActivityType(activityType(task));
    }
}
