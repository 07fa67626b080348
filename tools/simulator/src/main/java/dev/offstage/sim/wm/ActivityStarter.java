package dev.offstage.sim.wm;

import android.app.ActivityManager;
import android.app.ActivityOptions;
import android.app.AppOpsManager;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ResolveInfo;
import android.os.Bundle;
import android.os.IBinder;
import android.os.Process;
import android.os.UserHandle;
import android.view.Display;
import de.robv.android.xposed.XposedBridge;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.services.AppOpsService;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Checks a request to start an activity, and chooses its display. */
public final class ActivityStarter {
    private final Scene scene;
    private final Packages packages;
    private final Permissions permissions;
    private final AppOpsService appOps;
    private final Themes themes;

    private static final class Request {
        final int uid;
        final String packageName;
        final Intent intent;
        String type;
        int user;
        int displayId = Display.INVALID_DISPLAY;
        boolean byOwner;
        ActivityRecord source;
        ActivityRecord.ResultTarget resultTarget;

        Request(int uid, String packageName, Intent intent) {
            this.uid = uid;
            this.packageName = packageName;
            this.intent = intent;
            type = intent.getType();
            user = UserHandle.getUserId(uid);
        }

        SecurityException denial(String reason) {
            return new SecurityException("Permission Denial: starting " + intent + " from uid " + uid + " " + reason);
        }
    }

    public ActivityStarter(
            Scene scene, Packages packages, Permissions permissions, AppOpsService appOps, Themes themes) {
        this.scene = scene;
        this.packages = packages;
        this.permissions = permissions;
        this.appOps = appOps;
        this.themes = themes;
    }

    /** Brings the launcher to the front of the main screen. */
    public void goHome() {
        Intent home =
                new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_HOME).setPackage(Packages.LAUNCHER);
        startFor(Process.SYSTEM_UID, "android", home, true);
    }

    /** As the shell's {@code am start}. */
    public int start(AndroidProcess caller, Intent intent, int displayId, int user) {
        Request request = new Request(caller.uid(), Packages.SHELL, intent);
        request.displayId = displayId;
        request.user = permissions.user(caller, user);
        return start(request);
    }

    /** @param byOwner whether the owner's tap caused it, which is on the main screen and lifts the background limit */
    public void startFor(int uid, String packageName, Intent intent, boolean byOwner) {
        Request request = new Request(uid, packageName, intent);
        request.byOwner = byOwner;
        if (byOwner) request.displayId = Display.DEFAULT_DISPLAY;
        start(request);
    }

    /** Any of the binder variants: the strings are the caller's package, maybe its feature, the type, and "who". */
    int start(Call call) {
        permissions.enforcePackage(call.caller, call.string(0));
        Request request = new Request(call.caller.uid(), call.string(0), call.get(Intent.class));
        request.type = (String) call.arguments[Arrays.asList(call.arguments).indexOf(request.intent) + 1];
        if (call.name.contains("AsUser")) request.user = permissions.user(call.caller, call.last(int.class));
        Bundle options = call.get(Bundle.class);
        if (options != null)
            request.displayId = ActivityOptions.fromBundle(options).getLaunchDisplayId();
        if (call.get(IBinder.class) instanceof ActivityRecord source) {
            request.source = source;
            int requestCode = call.integer(0);
            if (requestCode >= 0) {
                request.resultTarget = new ActivityRecord.ResultTarget(source, call.last(String.class), requestCode);
            }
        }
        return start(request);
    }

    private int start(Request request) {
        List<ResolveInfo> matches = packages.activities(request.intent, request.type, true, request.user);
        if (matches.isEmpty()) {
            return request.intent.getComponent() == null
                    ? ActivityManager.START_INTENT_NOT_RESOLVED
                    : ActivityManager.START_CLASS_NOT_FOUND;
        }
        ActivityInfo info = matches.get(0).activityInfo;
        String missing = permissions.missingFor(request.uid, info, info.permission);
        if (missing != null) throw request.denial(missing);
        Intent intent = Binders.copy(request.intent, Intent.CREATOR).setComponent(info.getComponentName());
        ActivityRecord activity = new ActivityRecord(info, intent, themes.isTranslucent(info));
        activity.referrer = request.packageName;
        activity.resultTarget = request.resultTarget;
        synchronized (scene) {
            if (mayStartNow(request)) return place(activity, request);
            // Android tells the app that it worked.
            scene.journal.add("blockedStarts", "package", request.packageName, "activity", info.name);
            return ActivityManager.START_SUCCESS;
        }
    }

    private int place(ActivityRecord activity, Request request) {
        ActivityRecord source = request.source;
        if (source != null && (activity.intent.getFlags() & Intent.FLAG_ACTIVITY_FORWARD_RESULT) != 0) {
            activity.resultTarget = source.resultTarget;
            source.resultTarget = null;
        }
        // A display that does not exist is no error: the launch goes to the main screen.
        Screen wanted = request.displayId >= 0
                ? Objects.requireNonNullElse(scene.screen(request.displayId), scene.main())
                : source != null && !source.task.screen.released ? source.task.screen : null;
        boolean refused = wanted != null && !mayUse(request.uid, wanted, activity.info);
        if (refused && request.displayId >= 0) throw request.denial("with launchDisplayId=" + request.displayId);

        boolean sourceRemains = source != null && source.task.activities.contains(source);
        int result = new Launch(scene, activity, sourceRemains ? source : null).run(refused ? scene.main() : wanted);
        if (refused) {
            ActivityManager.RunningTaskInfo diverted =
                    TaskInfos.running(scene.main().topTask());
            scene.tasks.tell(listener -> listener.onActivityLaunchOnSecondaryDisplayFailed(diverted, wanted.id));
        }
        scene.update();
        return result;
    }

    /** An app in the background may start an activity only if it may draw over other apps. */
    private boolean mayStartNow(Request request) {
        return request.uid < Process.FIRST_APPLICATION_UID
                || request.byOwner
                || request.source != null
                || scene.isSeen(request.uid)
                || appOps.allows(AppOpsManager.OP_SYSTEM_ALERT_WINDOW, request.uid, request.packageName);
    }

    private boolean mayUse(int uid, Screen screen, ActivityInfo info) {
        boolean allowed = screen.isTrusted()
                || permissions.holds(uid, "INTERNAL_SYSTEM_WINDOW")
                || (info.flags & ActivityInfo.FLAG_ALLOW_EMBEDDED) != 0;
        return XposedBridge.call("isCallerAllowedToLaunchOnDisplay", () -> allowed, -1, uid, screen.id, info);
    }
}
