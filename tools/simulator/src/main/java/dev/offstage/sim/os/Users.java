package dev.offstage.sim.os;

import android.os.Process;
import android.os.UserHandle;
import java.util.Map;

/** Unix users, as bionic names them. */
public final class Users {
    private static final Map<Integer, String> SYSTEM =
            Map.of(Process.ROOT_UID, "root", Process.SYSTEM_UID, "system", Process.SHELL_UID, "shell");

    private Users() {}

    public static String name(int uid) {
        int app = UserHandle.getAppId(uid) - Process.FIRST_APPLICATION_UID;
        return SYSTEM.getOrDefault(uid, "u" + UserHandle.getUserId(uid) + "_a" + app);
    }
}
