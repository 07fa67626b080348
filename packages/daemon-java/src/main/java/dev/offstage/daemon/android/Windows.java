package dev.offstage.daemon.android;

import android.os.Build;
import android.os.RemoteException;
import android.os.ServiceManager;
import android.provider.Settings;
import android.view.IWindowManager;
import android.view.Surface;

/** The window manager, from its binder: WindowManagerGlobal throws outside an app on Android 17. */
public final class Windows {
    private static final int IME_POLICY_HIDE = 2;
    private static final IWindowManager SERVICE = IWindowManager.Stub.asInterface(ServiceManager.getService("window"));

    private static final String CALLER = "offstage";

    private Windows() {}

    public static boolean isLocked() throws RemoteException {
        return SERVICE.isKeyguardLocked();
    }

    public static void lock() throws RemoteException {
        SERVICE.lockNow(null);
    }

    public static boolean isRotationLocked(int displayId) throws RemoteException {
        return SERVICE.isDisplayRotationFrozen(displayId);
    }

    /** The main screen's stored rotation, which differs from the one shown under an app that pins its own. */
    public static int ownersRotation() throws Exception {
        String stored = SecureSettings.getSystem(Settings.System.USER_ROTATION, Activities.currentUser());
        return stored == null ? Surface.ROTATION_0 : Integer.parseInt(stored);
    }

    public static void setRotation(int displayId, boolean locked, int rotation) throws Exception {
        // A display without a sensor keeps the last locked rotation even after it is unlocked.
        lockRotation(displayId, rotation);
        if (!locked) {
            unlockRotation(displayId);
        }
    }

    private static void lockRotation(int displayId, int rotation) throws Exception {
        if (Build.VERSION.SDK_INT >= 35) {
            SERVICE.freezeDisplayRotation(displayId, rotation, CALLER);
            return;
        }
        try {
            Reflect.call(
                    Reflect.method("android.view.IWindowManager#freezeDisplayRotation(int,int)"),
                    SERVICE,
                    displayId,
                    rotation);
        } catch (NoSuchMethodException quarterlyRelease) {
            Reflect.vendorCall(SERVICE, "freezeDisplayRotation", displayId, rotation, CALLER);
        }
    }

    private static void unlockRotation(int displayId) throws Exception {
        if (Build.VERSION.SDK_INT >= 35) {
            SERVICE.thawDisplayRotation(displayId, CALLER);
            return;
        }
        try {
            Reflect.call(Reflect.method("android.view.IWindowManager#thawDisplayRotation(int)"), SERVICE, displayId);
        } catch (NoSuchMethodException quarterlyRelease) {
            Reflect.vendorCall(SERVICE, "thawDisplayRotation", displayId, CALLER);
        }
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
