package dev.offstage.sim.wm;

import android.app.ContentProviderHolder;
import android.content.IContentProvider;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.content.pm.UserInfo;
import android.os.UserHandle;
import dev.offstage.sim.app.Apps;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.pm.UserService;
import dev.offstage.sim.services.Notifications;
import java.util.Map;

/** The part of IActivityManager for activities and providers. No broadcast is delivered. */
@Ignores({
    "removeContentProviderExternal",
    "removeContentProviderExternalAsUser",
    "removeContentProvider",
    "refContentProvider",
    "handleApplicationWtf",
    "handleApplicationStrictModeViolation",
    "isUserAMonkey",
    "setUserIsMonkey",
    "addPackageDependency",
    "getCurrentUserId"
})
public final class ActivityService {
    private final Scene scene;
    private final ActivityStarter starter;
    private final Apps apps;
    private final Notifications notifications;
    private final Packages packages;
    private final Permissions permissions;
    private final Map<String, IContentProvider> systemProviders;

    public ActivityService(
            Scene scene,
            ActivityStarter starter,
            Apps apps,
            Notifications notifications,
            Packages packages,
            Permissions permissions,
            Map<String, IContentProvider> systemProviders) {
        this.scene = scene;
        this.starter = starter;
        this.apps = apps;
        this.notifications = notifications;
        this.packages = packages;
        this.permissions = permissions;
        this.systemProviders = systemProviders;
    }

    /** Ends the app's processes and removes its activities. */
    public void forceStop(String packageName) {
        apps.kill(packageName);
        notifications.removeAll(packageName);
        synchronized (scene) {
            for (Task task : scene.tasks.all()) {
                task.living().stream()
                        .filter(activity -> activity.info.packageName.equals(packageName))
                        .forEach(ActivityRecord::cancel);
            }
            if (scene.tasks.all().stream().noneMatch(Task::isHome)) starter.goHome();
            scene.update();
        }
    }

    @Also({"startActivityWithFeature", "startActivityAsUser", "startActivityAsUserWithFeature"})
    int startActivity(Call call) {
        return starter.start(call);
    }

    void forceStopPackage(Call call) {
        permissions.enforce(call, "FORCE_STOP_PACKAGES");
        forceStop(call.string(0));
    }

    UserInfo getCurrentUser(Call call) {
        permissions.enforce(call, "INTERACT_ACROSS_USERS");
        return UserService.owner();
    }

    @Also({"checkPermissionForDevice"})
    int checkPermission(Call call) {
        boolean granted = permissions.holds(call.integer(1), call.string(0));
        return granted ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED;
    }

    ContentProviderHolder getContentProvider(Call call) {
        if (call.caller.isProgram()) {
            throw new SecurityException("Unable to find app for caller " + call.caller
                    + " when getting content provider " + call.string(1));
        }
        return provider(call.string(1), permissions.user(call.caller, call.integer(0)));
    }

    ContentProviderHolder getContentProviderExternal(Call call) {
        permissions.enforce(call, "ACCESS_CONTENT_PROVIDERS_EXTERNALLY");
        return provider(call.string(0), permissions.user(call.caller, call.integer(0)));
    }

    private ContentProviderHolder provider(String authority, int user) {
        boolean isSystem = systemProviders.containsKey(authority);
        ProviderInfo info = isSystem ? new ProviderInfo() : packages.provider(authority, user);
        if (info == null) return null;
        if (isSystem) {
            info.authority = info.name = authority;
            info.packageName = "android";
            info.applicationInfo = packages.info(packages.find("android", UserHandle.USER_SYSTEM), user);
        }
        ContentProviderHolder holder = new ContentProviderHolder(info);
        holder.provider = isSystem
                ? systemProviders.get(authority)
                : apps.processOf(info.applicationInfo).provider(authority);
        holder.noReleaseNeeded = true;
        return holder.provider == null ? null : holder;
    }
}
