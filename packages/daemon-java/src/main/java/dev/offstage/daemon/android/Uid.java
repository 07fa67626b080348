package dev.offstage.daemon.android;

import android.content.pm.PackageManager;
import android.os.Process;
import android.os.RemoteException;
import android.system.ErrnoException;
import android.system.Os;

/** Who the daemon is to Android's services. */
public final class Uid {
    private static final String ADD_TRUSTED_DISPLAY = "android.permission.ADD_TRUSTED_DISPLAY";

    private Uid() {}

    /**
     * Root may not own a display before Android 14, and its clipboard calls fail. So it becomes the shell, or the
     * system on a ROM whose shell cannot make a trusted display. Call it on the main thread, before starting others.
     */
    public static void leaveRoot() throws ErrnoException, RemoteException {
        if (Os.getuid() != Process.ROOT_UID) {
            return;
        }
        int granted = Activities.SERVICE.checkPermission(ADD_TRUSTED_DISPLAY, -1, Process.SHELL_UID);
        // The shell's group may write to /data/local/tmp, where the undo journal is.
        Os.setgid(Process.SHELL_UID);
        Os.setuid(granted == PackageManager.PERMISSION_GRANTED ? Process.SHELL_UID : Process.SYSTEM_UID);
    }
}
