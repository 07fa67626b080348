package dev.offstage.sim.pm;

import android.content.pm.ComponentInfo;
import android.content.pm.PackageManager;
import android.os.Build;
import android.os.Process;
import android.os.UserHandle;
import dev.offstage.sim.Profile;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import java.util.Set;

/** Who holds what. The shell holds what its manifest lists on that version; an app, whatever ordinary ones it asks for. */
public final class Permissions {
    private static final String PREFIX = "android.permission.";
    private static final Set<String> ORDINARY =
            Set.of("WAKE_LOCK", "EXPAND_STATUS_BAR", "REORDER_TASKS", "QUERY_ALL_PACKAGES");
    /** The one permission that waits for the owner here. An app gets the other ordinary ones by asking. */
    private static final String RUNTIME = "POST_NOTIFICATIONS";

    private static final Set<String> TRUSTED_DISPLAYS = Set.of("ADD_TRUSTED_DISPLAY", "ADD_ALWAYS_UNLOCKED_DISPLAY");
    private static final Set<String> PRIVILEGED = Set.of(
            "ACCESS_CONTENT_PROVIDERS_EXTERNALLY",
            "ACCESS_SURFACE_FLINGER",
            "CAPTURE_VIDEO_OUTPUT",
            "CREATE_USERS",
            "DEVICE_POWER",
            "DUMP",
            "FORCE_STOP_PACKAGES",
            "GET_APP_OPS_STATS",
            "INJECT_EVENTS",
            "INTERACT_ACROSS_USERS",
            "INTERACT_ACROSS_USERS_FULL",
            "INTERNAL_SYSTEM_WINDOW",
            "MANAGE_ACTIVITY_STACKS",
            "MANAGE_ACTIVITY_TASKS",
            "MANAGE_APP_OPS_MODES",
            "PACKAGE_USAGE_STATS",
            "READ_CLIPBOARD_IN_BACKGROUND",
            "READ_FRAME_BUFFER",
            "REAL_GET_TASKS",
            "REMOVE_TASKS",
            "RETRIEVE_WINDOW_CONTENT",
            "SET_ORIENTATION",
            "START_TASKS_FROM_RECENTS",
            "SYSTEM_ALERT_WINDOW",
            "WRITE_SECURE_SETTINGS");

    private final Packages packages;
    private final boolean shellTrustsDisplays;
    private final boolean shellRoutesAudio;

    public Permissions(Profile profile, Packages packages) {
        this.packages = packages;
        shellRoutesAudio = profile.apiLevel() >= 33;
        shellTrustsDisplays = profile.apiLevel() >= 33 && !profile.has(Profile.Quirk.SHELL_LACKS_TRUSTED_DISPLAY);
        Hooks.on("android.app.ContextImpl", "checkPermission", call -> result(holds(call.integer(1), call.string(0))));
        Hooks.on("android.app.ApplicationPackageManager", "checkPermission", call -> {
            InstalledApp app = packages.find(call.string(1), UserHandle.USER_SYSTEM);
            return result(app != null && holds(app.info.uid, call.string(0)));
        });
    }

    /** The name may leave out "android.permission.". */
    public boolean holds(int uid, String permission) {
        if (uid == Process.ROOT_UID || uid == Process.SYSTEM_UID) return true;
        String name = permission.replace(PREFIX, "");
        if (TRUSTED_DISPLAYS.contains(name)) return uid == Process.SHELL_UID && shellTrustsDisplays;
        if (name.equals("MODIFY_AUDIO_ROUTING")) return uid == Process.SHELL_UID && shellRoutesAudio;
        if (uid == Process.SHELL_UID) return PRIVILEGED.contains(name) || ORDINARY.contains(name);
        if (name.equals(RUNTIME)) return packages.withUid(uid).anyMatch(app -> app.granted.contains(name));
        return !PRIVILEGED.contains(name)
                && packages.withUid(uid)
                        .anyMatch(
                                app -> app.permissions.contains(permission) || app.permissions.contains(PREFIX + name));
    }

    /** As {@code pm grant} and {@code pm revoke}. */
    public void setGranted(String packageName, String permission, boolean granted) {
        InstalledApp app = packages.find(packageName, UserHandle.USER_SYSTEM);
        if (app == null) throw new IllegalArgumentException("Unknown package: " + packageName);
        if (permission.equals(PREFIX + RUNTIME) && Build.VERSION.SDK_INT < 33)
            throw new IllegalArgumentException("Unknown permission: " + permission);
        if (!app.permissions.contains(permission))
            throw new SecurityException("Package " + packageName + " has not requested permission " + permission);
        if (granted) app.granted.add(permission.replace(PREFIX, ""));
        else app.granted.remove(permission.replace(PREFIX, ""));
    }

    /** Why that uid may not start the component, or null if it may. */
    public String missingFor(int uid, ComponentInfo component, String guard) {
        if (uid == component.applicationInfo.uid || uid == Process.ROOT_UID || uid == Process.SYSTEM_UID) return null;
        if (!component.exported) return "not exported from uid " + component.applicationInfo.uid;
        return guard == null || holds(uid, guard) ? null : "requires " + guard;
    }

    public void enforce(Call call, String permission) {
        if (!holds(call.caller.uid(), permission)) {
            throw new SecurityException("Permission Denial: " + call.name + "() from pid=" + call.caller.pid()
                    + ", uid=" + call.caller.uid() + " requires " + PREFIX + permission);
        }
    }

    /** Refuses a caller that gives another's package name as its own. */
    public void enforcePackage(AndroidProcess caller, String packageName) {
        if (caller.uid() == Process.ROOT_UID || caller.uid() == Process.SYSTEM_UID) return;
        if (packages.withUid(caller.uid()).noneMatch(app -> app.name().equals(packageName))) {
            throw new SecurityException("Package " + packageName + " does not belong to " + caller.uid());
        }
    }

    /** The user that a call means. Reaching into another one takes a permission. */
    public int user(AndroidProcess caller, int asked) {
        int own = UserHandle.getUserId(caller.uid());
        int user = asked < 0 ? UserHandle.USER_SYSTEM : asked;
        if (user == own || holds(caller.uid(), "INTERACT_ACROSS_USERS")) return user;
        if (asked < 0) return own;
        throw new SecurityException("Permission Denial: uid " + caller.uid() + " may not act as user " + asked);
    }

    private static int result(boolean granted) {
        return granted ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED;
    }
}
