package dev.offstage.sim.pm;

import android.content.pm.PackageManager;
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
            "READ_CLIPBOARD_IN_BACKGROUND",
            "READ_FRAME_BUFFER",
            "REAL_GET_TASKS",
            "REMOVE_TASKS",
            "RETRIEVE_WINDOW_CONTENT",
            "SET_ORIENTATION",
            "START_TASKS_FROM_RECENTS",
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
        return !PRIVILEGED.contains(name)
                && packages.withUid(uid)
                        .anyMatch(
                                app -> app.permissions.contains(permission) || app.permissions.contains(PREFIX + name));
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
