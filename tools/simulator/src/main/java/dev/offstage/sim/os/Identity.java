package dev.offstage.sim.os;

import android.os.Binder;
import android.os.Process;
import android.system.ErrnoException;
import android.system.Os;
import android.system.OsConstants;
import android.util.Log;
import com.android.internal.os.RuntimeInit;

/** Who is running and who is calling: uids, pids and crashes. */
public final class Identity {

    /** The caller's uid and pid, packed as Binder packs them; 0 outside a call or once cleared. */
    private static final ThreadLocal<Long> CALLING = ThreadLocal.withInitial(() -> 0L);

    private Identity() {}

    public static void install() {
        Hooks.on(Process.class, "myUid", call -> call.caller.uid());
        Hooks.on(Process.class, "myPid", call -> call.caller.pid());
        Hooks.on(Process.class, "myProcessName", call -> call.caller.name());
        Hooks.on(Process.class, "killProcess", call -> {
            if (call.integer(0) == call.caller.pid()) call.caller.kill();
            call.caller.checkAlive();
            return null;
        });
        Hooks.on(Os.class, "getuid geteuid", call -> call.caller.uid());
        Hooks.on(Os.class, "getpid", call -> call.caller.pid());
        Hooks.on(Os.class, "setuid", Identity::setUid);
        // Files here have no groups, so only the refusal matters.
        Hooks.on(Os.class, "setgid", call -> {
            if (call.caller.uid() != Process.ROOT_UID) throw new ErrnoException("setgid", OsConstants.EPERM);
            return null;
        });

        Hooks.on(Binder.class, "getCallingUid getCallingUidOrThrow", call -> (int) (calling() >> 32));
        Hooks.on(Binder.class, "getCallingPid", call -> (int) calling());
        Hooks.on(Binder.class, "clearCallingIdentity", call -> {
            long token = CALLING.get();
            CALLING.set(0L);
            return token;
        });
        Hooks.on(Binder.class, "restoreCallingIdentity", call -> {
            CALLING.set(call.get(long.class));
            return null;
        });

        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
    }

    /** Ends the current process over an exception that nothing caught. */
    public static void crash(Throwable error) {
        AndroidProcess process = AndroidProcess.current();
        if (error instanceof ProcessDeath || !process.isAlive()) return;
        Thread thread = Thread.currentThread();
        String threadName = thread.getName().equals(process.name()) ? "main" : thread.getName();
        RuntimeInit.logUncaught(threadName, process.name(), process.pid(), error);
        System.err.println("FATAL EXCEPTION in " + process + "\n" + Logcat.tidy(Log.getStackTraceString(error)));
        if (process != AndroidProcess.SYSTEM) process.crash(error);
    }

    static Object transact(AndroidProcess client, AndroidProcess server, AndroidProcess.Work<Object, Throwable> work)
            throws Throwable {

        long outerIdentity = CALLING.get();

        CALLING.set(pack(client));
        try {
            return server.call(work);
        } finally {

            CALLING.set(outerIdentity);
        }
    }

    private static long calling() {
        long identity = CALLING.get();
        return identity != 0 ? identity : pack(AndroidProcess.current());
    }

    private static long pack(AndroidProcess process) {
        return (long) process.uid() << 32 | process.pid();
    }

    private static Object setUid(Call call) throws ErrnoException {
        int uid = call.integer(0);
        if (call.caller.uid() != Process.ROOT_UID && call.caller.uid() != uid) {
            throw new ErrnoException("setuid", OsConstants.EPERM);
        }
        call.caller.setUid(uid);
        return null;
    }
}
