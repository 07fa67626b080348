package dev.offstage.daemon.apps;

import android.app.ApplicationExitInfo;
import android.os.RemoteException;
import dev.offstage.daemon.android.Activities;
import dev.offstage.daemon.link.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** Android records a crash before it closes the app's activity or shows its dialog. */
public final class Crashes {
    private Crashes() {}

    /** The pid of the app's newest crash in the last `within` milliseconds, if it had one. */
    public static JSONObject newest(JSONObject args) throws JSONException, RemoteException {
        long since = System.currentTimeMillis() - args.getLong("within");
        for (ApplicationExitInfo exit : Activities.exits(args.getString("package"), args.getInt("user"))) {
            boolean crashed = exit.getReason() == ApplicationExitInfo.REASON_CRASH
                    || exit.getReason() == ApplicationExitInfo.REASON_CRASH_NATIVE;
            if (crashed && exit.getTimestamp() >= since) {
                return Json.of("pid", exit.getPid());
            }
        }
        return Json.of();
    }
}
