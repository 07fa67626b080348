package dev.offstage.sim.wm;

import android.app.Activity;
import android.app.IRequestFinishCallback;
import android.content.ComponentName;
import android.content.Intent;
import android.os.IBinder;
import android.view.Display;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import java.util.List;
import java.util.Objects;

/** What an activity asks about itself: IActivityClientController, which was part of IActivityTaskManager on 11. */
class ActivityCalls {
    final Scene scene;

    ActivityCalls(Scene scene) {
        this.scene = scene;
    }

    boolean finishActivity(Call call) {
        ActivityRecord activity = activity(call);
        activity.finish(call.integer(0), Binders.copy(call.get(Intent.class), Intent.CREATOR));
        boolean isRoot = activity.task.activities.indexOf(activity) == 0;
        int scope = call.integer(1);
        if (scope == Activity.FINISH_TASK_WITH_ACTIVITY || scope == Activity.FINISH_TASK_WITH_ROOT_ACTIVITY && isRoot)
            activity.task.living().forEach(ActivityRecord::cancel);
        scene.update();
        return true;
    }

    boolean finishActivityAffinity(Call call) {
        ActivityRecord activity = activity(call);
        List<ActivityRecord> stack = activity.task.activities;
        for (int i = stack.indexOf(activity); i >= 0; i--) {
            if (!Objects.equals(stack.get(i).info.taskAffinity, activity.info.taskAffinity)) break;
            stack.get(i).cancel();
        }
        scene.update();
        return true;
    }

    /** Only a task that the launcher started would move to the back instead, and this launcher starts none. */
    @Also({"onBackPressedOnTaskRoot"})
    void onBackPressed(Call call) {
        IRequestFinishCallback callback = call.get(IRequestFinishCallback.class);
        if (!activity(call).task.isHome()) call.caller.deliver(callback::requestFinish);
    }

    boolean navigateUpTo(Call call) {
        ActivityRecord activity = activity(call);
        ActivityRecord parent = activity.task.find(call.get(Intent.class).getComponent());
        activity.cancel();
        while (parent != null && !parent.finishing && activity.task.top() != parent)
            activity.task.top().cancel();
        scene.update();
        return parent != null;
    }

    boolean moveActivityTaskToBack(Call call) {
        scene.tasks.moveToBack(activity(call).task);
        scene.update();
        return true;
    }

    void setRequestedOrientation(Call call) {
        activity(call).orientation = call.integer(0);
        scene.update();
    }

    int getRequestedOrientation(Call call) {
        return activity(call).orientation;
    }

    @Also({"convertFromTranslucent"})
    boolean convertToTranslucent(Call call) {
        activity(call).translucent = call.name.equals("convertToTranslucent");
        scene.update();
        return true;
    }

    /** An activity embedded in a TabActivity has a token of its app's own making. */
    int getDisplayId(Call call) {
        return call.get(IBinder.class) instanceof ActivityRecord activity && !activity.task.screen.released
                ? activity.task.screen.id
                : Display.DEFAULT_DISPLAY;
    }

    int getTaskForActivity(Call call) {
        ActivityRecord activity = activity(call);
        boolean onlyRoot = call.get(boolean.class);
        return onlyRoot && activity.task.living().indexOf(activity) != 0 ? -1 : activity.task.id;
    }

    boolean isTopOfTask(Call call) {
        return activity(call).task.top() == activity(call);
    }

    boolean willActivityBeVisible(Call call) {
        return activity(call).state.isVisible();
    }

    ComponentName getCallingActivity(Call call) {
        ActivityRecord.ResultTarget target = activity(call).resultTarget;
        return target == null ? null : target.activity().component();
    }

    String getCallingPackage(Call call) {
        ComponentName caller = getCallingActivity(call);
        return caller == null ? null : caller.getPackageName();
    }

    private static ActivityRecord activity(Call call) {
        return (ActivityRecord) call.get(IBinder.class);
    }
}
