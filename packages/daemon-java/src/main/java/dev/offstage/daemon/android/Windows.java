package dev.offstage.daemon.android;

import android.os.Build;
import android.os.RemoteException;
import android.os.ServiceManager;
import android.view.IWindowManager;

/** The window manager, from its binder: WindowManagerGlobal throws outside an app on Android 17. */
public final class Windows {
    private static final int IME_POLICY_HIDE = 2;
    private static final IWindowManager SERVICE = IWindowManager.Stub.asInterface(ServiceManager.getService("window"));

    private Windows() {}

    public static boolean isLocked() throws RemoteException {
        return SERVICE.isKeyguardLocked();
    }

    /** Returns whether the display's keyboard now stays off the main screen. */
    public static boolean confineKeyboard(int displayId) throws Exception {
        try {
            if (Build.VERSION.SDK_INT >= 31) {
                SERVICE.setDisplayImePolicy(displayId, IME_POLICY_HIDE);
                return SERVICE.getDisplayImePolicy(displayId) == IME_POLICY_HIDE;
            }
            Reflect.call(
                    Reflect.method("android.view.IWindowManager#setShouldShowIme(int,boolean)"),
                    SERVICE,
                    displayId,
                    true);
            return (Boolean)
                    Reflect.call(Reflect.method("android.view.IWindowManager#shouldShowIme(int)"), SERVICE, displayId);
        } catch (SecurityException untrustedDisplay) {
            return false;
        }
    }
}
