package dev.offstage.daemon.android;

import android.app.ActivityManager;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.os.RemoteException;
import java.util.function.IntConsumer;

/** The activity manager's dealings with apps' processes and services. */
public final class Services {
    private Services() {}

    /** Starts or thaws the service's process. Only a foreground service can be started in an idle app. */
    public static void startForeground(Intent intent, int user) throws RemoteException {
        ComponentName started =
                Activities.SERVICE.startService(null, intent, null, true, ShellContext.ownPackage(), null, user);
        // A refusal comes as a name whose package is punctuation.
        if (started == null || !started.equals(intent.getComponent())) {
            throw new SecurityException("the service did not start: " + started);
        }
    }

    /** Tells of each uid that begins to run an activity or a service. */
    public static void onAppActive(Context context, IntConsumer listener) {
        int active = ActivityManager.RunningAppProcessInfo.IMPORTANCE_SERVICE;
        ((ActivityManager) context.getSystemService(Context.ACTIVITY_SERVICE))
                .addOnUidImportanceListener(
                        (uid, importance) -> {
                            if (importance <= active) {
                                listener.accept(uid);
                            }
                        },
                        active);
    }
}
