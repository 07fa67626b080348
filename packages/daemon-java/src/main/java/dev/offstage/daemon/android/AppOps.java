package dev.offstage.daemon.android;

import android.app.AppOpsManager;
import android.os.RemoteException;
import android.os.ServiceManager;
import com.android.internal.app.IAppOpsService;
import java.util.List;

/** The app-ops service. */
public final class AppOps {
    public static final int PLAY_AUDIO = 28;
    public static final int TAKE_AUDIO_FOCUS = 32;

    private static final IAppOpsService SERVICE = IAppOpsService.Stub.asInterface(ServiceManager.getService("appops"));

    private AppOps() {}

    /** The stored mode. checkOperation would give the mode in effect, which is not what setMode must put back. */
    public static int mode(int op, int uid, String packageName) throws RemoteException {
        List<AppOpsManager.PackageOps> stored = SERVICE.getOpsForPackage(uid, packageName, new int[] {op});
        if (stored == null || stored.isEmpty() || stored.get(0).getOps().isEmpty()) {
            return AppOpsManager.opToDefaultMode(op);
        }
        return stored.get(0).getOps().get(0).getMode();
    }

    public static void setMode(int op, int uid, String packageName, int mode) throws RemoteException {
        SERVICE.setMode(op, uid, packageName, mode);
    }
}
