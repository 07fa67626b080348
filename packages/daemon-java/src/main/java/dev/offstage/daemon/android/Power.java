package dev.offstage.daemon.android;

import android.os.Build;
import android.os.IPowerManager;
import android.os.PowerManager;
import android.os.RemoteException;
import android.os.ServiceManager;
import android.os.SystemClock;
import android.view.Display;

/** The power manager. */
public final class Power {
    private static final IPowerManager SERVICE = IPowerManager.Stub.asInterface(ServiceManager.getService("power"));

    private Power() {}

    /** Restarts the idle timer of the display's power group. It cannot wake a group that sleeps. */
    public static void keepAwake(int displayId) throws Exception {
        long now = SystemClock.uptimeMillis();
        int event = PowerManager.USER_ACTIVITY_EVENT_OTHER;
        if (Build.VERSION.SDK_INT >= 31) {
            SERVICE.userActivity(displayId, now, event, 0);
        } else {
            Reflect.call(Reflect.method("android.os.IPowerManager#userActivity(long,int,int)"), SERVICE, now, event, 0);
        }
    }

    public static boolean isAwake(int displayId, Displays.State state) throws RemoteException {
        if (Build.VERSION.SDK_INT >= 34) {
            return SERVICE.isDisplayInteractive(displayId);
        }
        // isInteractive() is true while any group is awake, and a virtual display stays ON while its group sleeps.
        Displays.State panel = state.ownPowerGroup ? state : Displays.state(Display.DEFAULT_DISPLAY);
        return panel.on && SERVICE.isInteractive();
    }
}
