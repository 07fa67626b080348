package dev.offstage.daemon.android;

import android.app.ActivityOptions;
import android.app.ApplicationExitInfo;
import android.app.IActivityManager;
import android.content.Intent;
import android.os.RemoteException;
import android.os.ServiceManager;
import java.util.List;

/** The activity manager. */
public final class Activities {
    static final IActivityManager SERVICE = IActivityManager.Stub.asInterface(ServiceManager.getService("activity"));

    private Activities() {}

    /** Runs once system_server has died, as it does in a soft reboot. */
    public static void onDeath(Runnable then) throws RemoteException {
        SERVICE.asBinder().linkToDeath(then::run, 0);
    }

    public static int currentUser() throws RemoteException {
        return SERVICE.getCurrentUser().id;
    }

    /** Why the app's latest processes ended, newest first. */
    public static List<ApplicationExitInfo> exits(String packageName, int user) throws RemoteException {
        return SERVICE.getHistoricalProcessExitReasons(packageName, 0, 0, user).getList();
    }

    /** Returns one of ActivityManager's START_ codes. Those from 0 to 99 mean success. */
    public static int start(Intent intent, int displayId, int user) throws RemoteException {
        return SERVICE.startActivityAsUser(
                null,
                ShellContext.ownPackage(),
                intent,
                null,
                null,
                null,
                0,
                0,
                null,
                ActivityOptions.makeBasic().setLaunchDisplayId(displayId).toBundle(),
                user);
    }
}
