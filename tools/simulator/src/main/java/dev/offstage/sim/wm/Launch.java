package dev.offstage.sim.wm;

import android.app.Activity;
import android.app.ActivityManager;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import com.android.internal.content.ReferrerIntent;
import java.util.List;

/** One start of an activity: finds or makes its task, and puts it there. */
final class Launch {
    private final Scene scene;
    private final ActivityRecord activity;
    private final ActivityRecord source;
    private final int launchMode;
    private int flags;

    /** @param source the activity that starts it, or null */
    Launch(Scene scene, ActivityRecord activity, ActivityRecord source) {
        this.scene = scene;
        this.activity = activity;
        this.source = source;
        launchMode = activity.info.launchMode;
        flags = activity.intent.getFlags();
        boolean leavesSource = source == null || source.info.launchMode == ActivityInfo.LAUNCH_SINGLE_INSTANCE;
        if (leavesSource || isSingle()) flags |= Intent.FLAG_ACTIVITY_NEW_TASK;
    }

    /**
     * @param screen where it must go; null leaves an existing task where it is, and puts a new one on the main screen
     * @return one of ActivityManager's START_ codes
     */
    int run(Screen screen) {
        if (has(Intent.FLAG_ACTIVITY_NEW_TASK) && activity.resultTarget != null) {
            activity.resultTarget.send(Activity.RESULT_CANCELED, null);
            activity.resultTarget = null;
        }
        Task task = has(Intent.FLAG_ACTIVITY_NEW_TASK) ? reusableTask() : source.task;
        if (task == null || !has(Intent.FLAG_ACTIVITY_NEW_TASK) && task.screen != screen) {
            task = scene.tasks.create(activity);
            push(task);
            scene.tasks.moveToFront(task, screen != null ? screen : scene.main());
            return ActivityManager.START_SUCCESS;
        }
        Screen target = screen != null ? screen : task.screen;
        boolean wasInFront = target.topTask() == task;
        boolean added = addTo(task);
        scene.tasks.moveToFront(task, target);
        if (added) return ActivityManager.START_SUCCESS;
        return wasInFront ? ActivityManager.START_DELIVERED_TO_TOP : ActivityManager.START_TASK_TO_FRONT;
    }

    /** The search spans displays, which is how a launch steals the task that the owner has open. */
    private Task reusableTask() {
        if (has(Intent.FLAG_ACTIVITY_MULTIPLE_TASK) && !isSingle()) return null;
        List<Task> tasks = scene.tasks.all().stream()
                .filter(task -> task.user == activity.user)
                .toList();
        return tasks.stream()
                .filter(task -> task.root.getComponentName().equals(activity.component()))
                .findFirst()
                .or(() -> tasks.stream().filter(this::sharesAffinity).findFirst())
                .orElse(null);
    }

    private boolean sharesAffinity(Task task) {
        return launchMode != ActivityInfo.LAUNCH_SINGLE_INSTANCE
                && task.root.launchMode != ActivityInfo.LAUNCH_SINGLE_INSTANCE
                && task.root.taskAffinity != null
                && task.root.taskAffinity.equals(activity.info.taskAffinity);
    }

    /** False if an instance that is already there serves instead. */
    private boolean addTo(Task task) {
        boolean isNewTask = has(Intent.FLAG_ACTIVITY_NEW_TASK);
        boolean isSingleTop = has(Intent.FLAG_ACTIVITY_SINGLE_TOP) || launchMode != ActivityInfo.LAUNCH_MULTIPLE;
        ActivityRecord existing = task.find(activity.component());
        if (isNewTask && has(Intent.FLAG_ACTIVITY_CLEAR_TASK)) {
            task.living().forEach(ActivityRecord::cancel);
        } else if (existing != null && (has(Intent.FLAG_ACTIVITY_CLEAR_TOP) || isSingle())) {
            while (task.top() != existing) task.top().cancel();
            if (isSingleTop) return redeliver(existing);
            existing.cancel();
        } else if (existing != null && !existing.finishing && has(Intent.FLAG_ACTIVITY_REORDER_TO_FRONT)) {
            task.activities.remove(existing);
            task.activities.add(existing);
            return redeliver(existing);
        } else if (existing != null && existing == task.top() && isSingleTop) {
            return redeliver(existing);
        } else if (isNewTask && task.root.getComponentName().equals(activity.component())) {
            if (task.intent.filterEquals(activity.intent)) return false;
        } else if (isNewTask && has(Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED) && !isSingle()) {
            return false;
        }
        push(task);
        return true;
    }

    private boolean redeliver(ActivityRecord existing) {
        existing.newIntents.add(new ReferrerIntent(activity.intent, activity.referrer));
        return false;
    }

    private void push(Task task) {
        activity.task = task;
        task.activities.add(activity);
    }

    private boolean isSingle() {
        return launchMode >= ActivityInfo.LAUNCH_SINGLE_TASK;
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
