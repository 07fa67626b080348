package dev.offstage.daemon.apps;

import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.net.Uri;
import dev.offstage.daemon.android.Activities;
import dev.offstage.daemon.android.Packages;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Request;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.json.JSONArray;
import org.json.JSONObject;

/** Finding and starting activities. */
public final class Apps {
    private static final int FIRST_ERROR_CODE = 100;

    private final Packages packages;
    /** Loading a label opens the app's resources. An update moves the APK, which changes the key. */
    private final Map<String, String> labels = new ConcurrentHashMap<>();

    public Apps(Packages packages) {
        this.packages = packages;
    }

    /** The launcher's entries in every profile, or only those of `package`. */
    public JSONObject list(JSONObject args) throws Exception {
        Intent intent = launcherIntent().setPackage(args.optString("package", null));
        int current = Activities.currentUser();
        JSONArray users = new JSONArray();
        JSONArray apps = new JSONArray();
        for (int user : Packages.profiles(current)) {
            try {
                for (ResolveInfo entry : packages.activities(intent, 0, user)) {
                    ActivityInfo activity = entry.activityInfo;
                    String label = labels.computeIfAbsent(
                            activity.applicationInfo.sourceDir + "/" + activity.name, key -> packages.label(entry));
                    apps.put(describe(activity).put("user", user).put("label", label));
                }
                users.put(user);
            } catch (SecurityException closedByItsAdmin) {
                System.err.println("Left out the apps of user " + user + ": " + closedByItsAdmin);
            }
        }
        return Json.of("currentUser", current, "users", users, "apps", apps);
    }

    /** The activities that can open `uri`, and the one that Android prefers. */
    public JSONObject resolve(JSONObject args) throws Exception {
        Intent intent = new Intent(Intent.ACTION_VIEW, Uri.parse(args.getString("uri")))
                .setPackage(args.optString("package", null));
        int user = args.optInt("user", Activities.currentUser());
        JSONArray handlers = new JSONArray();
        for (ResolveInfo entry : packages.activities(intent, PackageManager.MATCH_DEFAULT_ONLY, user)) {
            handlers.put(describe(entry.activityInfo));
        }
        ResolveInfo preferred = packages.preferred(intent, user);
        return Json.of(
                "user",
                user,
                "handlers",
                handlers,
                "preferred",
                preferred == null ? null : describe(preferred.activityInfo));
    }

    public void start(Request request, int displayId) throws Exception {
        JSONObject args = request.args;
        ComponentName component = new ComponentName(args.getString("package"), args.getString("activity"));
        Intent intent = new Intent();
        if (args.has("uri")) {
            intent = new Intent(Intent.ACTION_VIEW, Uri.parse(args.getString("uri")));
        } else if (args.optBoolean("entry")) {
            // The launcher's own intent resumes a task where it was, instead of adding an activity to it.
            intent = launcherIntent().addFlags(Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED);
        } else {
            // Otherwise a task that began with this activity would only come to the front, showing another.
            intent.addFlags(Intent.FLAG_ACTIVITY_REORDER_TO_FRONT);
        }
        intent.setComponent(component).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
        request.requireWanted();
        int result;
        try {
            result = Activities.start(intent, displayId, args.getInt("user"));
        } catch (SecurityException e) {
            throw new Failure(
                    "launch_refused",
                    "Android refused to start " + component.flattenToShortString() + ": " + e.getMessage());
        }
        // START_INTENT_NOT_RESOLVED and START_CLASS_NOT_FOUND.
        if (result == -91 || result == -92) {
            throw new Failure(
                    "unknown_activity", "The phone has no activity " + component.flattenToShortString() + ".");
        }
        if (result < 0 || result >= FIRST_ERROR_CODE) {
            throw new Failure("launch_refused", "Android answered the launch with code " + result + ".");
        }
    }

    private static Intent launcherIntent() {
        return new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER);
    }

    private static JSONObject describe(ActivityInfo activity) {
        return Json.of("package", activity.packageName, "activity", activity.name);
    }
}
