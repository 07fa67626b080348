package dev.offstage.sim.app;

import android.app.ApplicationExitInfo;
import android.content.pm.ParceledListSlice;
import android.os.UserHandle;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Permissions;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The part of IActivityManager that says why an app's processes ended. */
public final class ExitReasons {
    private final Permissions permissions;
    private final Deque<ApplicationExitInfo> newestFirst = new ConcurrentLinkedDeque<>();

    public ExitReasons(Apps apps, Permissions permissions) {
        this.permissions = permissions;
        apps.onStart(app -> app.process.onDeath(() -> add(app.process)));
    }

    ParceledListSlice<ApplicationExitInfo> getHistoricalProcessExitReasons(Call call) {
        String name = call.string(0);
        int pid = call.integer(0);
        int most = call.integer(1);
        if (call.integer(2) < 0) throw new IllegalArgumentException("Unsupported userId");
        int user = permissions.user(call.caller, call.integer(2));
        if (!call.caller.name().equals(name)) permissions.enforce(call, "DUMP");
        return new ParceledListSlice<>(newestFirst.stream()
                .filter(exit -> exit.getProcessName().equals(name) && (pid == 0 || exit.getPid() == pid))
                .filter(exit -> UserHandle.getUserId(exit.getRealUid()) == user)
                .limit(most > 0 ? most : Long.MAX_VALUE)
                .toList());
    }

    private void add(AndroidProcess process) {
        ApplicationExitInfo exit = new ApplicationExitInfo();
        exit.setPid(process.pid());
        exit.setRealUid(process.uid());
        exit.setProcessName(process.name());
        exit.setTimestamp(System.currentTimeMillis());
        exit.setReason(
                process.crashCause() == null ? ApplicationExitInfo.REASON_SIGNALED : ApplicationExitInfo.REASON_CRASH);
        newestFirst.addFirst(exit);
    }
}
