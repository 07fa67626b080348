package dev.offstage.sim.wm;

import android.app.ActivityManager;
import android.app.ActivityOptions;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ResolveInfo;
import android.os.Bundle;
import android.os.IBinder;
import android.os.UserHandle;
import android.view.Display;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Checks a request to start an activity, and chooses its display. */
public final class ActivityStarter {
    private final Scene scene;
    private final Packages packages;
    private final Permissions permissions;
    private final Themes themes;

    public ActivityStarter(Scene scene, Packages packages, Permissions permissions, Themes themes) {
        this.scene = scene;
        this.packages = packages;
        this.permissions = permissions;
        this.themes = themes;
    }

    /** Brings the launcher to the front of the main screen. */
    public void goHome() {
        start(
                AndroidProcess.SYSTEM,
                new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_HOME).setPackage(Packages.LAUNCHER),
                0,
                0);
    }

    public int start(AndroidProcess caller, Intent intent, int displayId, int user) {
        return start(caller, Packages.SHELL, intent, intent.getType(), displayId, user, null, null);
    }

    /** Any of the binder variants: the strings are the caller's package, maybe its feature, the type, and "who". */
    int start(Call call) {
        int at = Arrays.asList(call.arguments).indexOf(call.get(Intent.class));
        ActivityRecord source = call.get(IBinder.class) instanceof ActivityRecord token ? token : null;
        int requestCode = call.integer(0);
        Bundle options = call.get(Bundle.class);
        permissions.enforcePackage(call.caller, call.string(0));
        return start(
                call.caller,
                call.string(0),
                call.get(Intent.class),
                (String) call.arguments[at + 1],
                options == null
                        ? Display.INVALID_DISPLAY
                        : ActivityOptions.fromBundle(options).getLaunchDisplayId(),
                call.name.contains("AsUser") ? call.last(int.class) : UserHandle.getUserId(call.caller.uid()),
                source,
                source != null && requestCode >= 0
                        ? new ActivityRecord.ResultTarget(source, call.last(String.class), requestCode)
                        : null);
    }

    private int start(
            AndroidProcess caller,
            String callerPackage,
            Intent asked,
            String type,
            int displayId,
            int user,
            ActivityRecord source,
            ActivityRecord.ResultTarget resultTarget) {
        List<ResolveInfo> matches = packages.activities(asked, type, true, permissions.user(caller, user));
        if (matches.isEmpty()) {
            return asked.getComponent() == null
                    ? ActivityManager.START_INTENT_NOT_RESOLVED
                    : ActivityManager.START_CLASS_NOT_FOUND;
        }
        ActivityInfo info = matches.get(0).activityInfo;
        enforceMayStart(caller, info, asked);
        Intent intent = Binders.copy(asked, Intent.CREATOR).setComponent(info.getComponentName());
        ActivityRecord activity = new ActivityRecord(info, intent, themes.isTranslucent(info));
        activity.referrer = callerPackage;
        activity.resultTarget = resultTarget;

        synchronized (scene) {
            if (source != null && (intent.getFlags() & Intent.FLAG_ACTIVITY_FORWARD_RESULT) != 0) {
                activity.resultTarget = source.resultTarget;
                source.resultTarget = null;
            }
            ActivityRecord liveSource = source != null && source.task.activities.contains(source) ? source : null;
            // A display that does not exist is no error: the launch goes to the main screen.
            Screen wanted = displayId >= 0
                    ? Objects.requireNonNullElse(scene.screen(displayId), scene.main())
                    : liveSource != null ? liveSource.task.screen : null;
            boolean refused = wanted != null && !mayUse(caller, wanted, info);
            if (refused && displayId >= 0) {
                throw new SecurityException("Permission Denial: starting " + asked + " from " + caller
                        + " with launchDisplayId=" + displayId);
            }
            int result = new Launch(scene, activity, liveSource).run(refused ? scene.main() : wanted);
            if (refused) {
                ActivityManager.RunningTaskInfo diverted =
                        TaskInfos.running(scene.tasks.all().get(0));
                scene.tasks.tell(listener -> listener.onActivityLaunchOnSecondaryDisplayFailed(diverted, wanted.id));
            }
            scene.update();
            return result;
        }
    }

    private void enforceMayStart(AndroidProcess caller, ActivityInfo info, Intent intent) {
        int uid = caller.uid();
        if (uid == info.applicationInfo.uid || permissions.holds(uid, "START_ANY_ACTIVITY")) return;
        String denial = "Permission Denial: starting " + intent + " from " + caller;
        if (!info.exported) throw new SecurityException(denial + " not exported from uid " + info.applicationInfo.uid);
        if (info.permission != null && !permissions.holds(uid, info.permission)) {
            throw new SecurityException(denial + " requires " + info.permission);
        }
    }

    private boolean mayUse(AndroidProcess caller, Screen screen, ActivityInfo info) {
        return screen.isTrusted()
                || permissions.holds(caller.uid(), "INTERNAL_SYSTEM_WINDOW")
                || (info.flags & ActivityInfo.FLAG_ALLOW_EMBEDDED) != 0;
    }
}
