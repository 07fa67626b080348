package dev.offstage.daemon.android;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.os.IUserManager;
import android.os.RemoteException;
import android.os.ServiceManager;
import java.util.List;

/** The package and user managers, across the owner's profiles. */
public final class Packages {
    public static final int UIDS_PER_USER = 100_000;

    private final PackageManager manager;

    public Packages(Context context) {
        manager = context.getPackageManager();
    }

    /** The user and its work and clone profiles. */
    public static int[] profiles(int user) throws RemoteException {
        return IUserManager.Stub.asInterface(ServiceManager.getService("user")).getProfileIds(user, true);
    }

    public List<ResolveInfo> activities(Intent intent, int flags, int user) {
        return manager.queryIntentActivitiesAsUser(intent, flags, user);
    }

    /** The activity that Android would start: a chooser when the owner has set no default, null when none fits. */
    public ResolveInfo preferred(Intent intent, int user) {
        return manager.resolveActivityAsUser(intent, PackageManager.MATCH_DEFAULT_ONLY, user);
    }

    public String label(ResolveInfo activity) {
        return activity.loadLabel(manager).toString();
    }

    public String[] withUid(int uid) {
        String[] names = manager.getPackagesForUid(uid);
        return names == null ? new String[0] : names;
    }

    public int uid(String packageName, int user) throws PackageManager.NameNotFoundException {
        return manager.getPackageUidAsUser(packageName, user);
    }
}
