package dev.offstage.daemon;

import android.os.Handler;
import android.os.HandlerThread;
import android.os.Looper;
import dev.offstage.daemon.android.Activities;
import dev.offstage.daemon.android.Bootstrap;
import dev.offstage.daemon.android.Uid;
import dev.offstage.daemon.link.Link;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;

/** Run as {@code app_process / dev.offstage.daemon.Main AUTOMATION_IDLE_MILLIS}, with the gateway on stdin and stdout. */
public final class Main {
    private static Daemon daemon;

    private Main() {}

    public static void main(String[] args) throws Exception {
        Uid.leaveRoot();
        // Android's own handler would kill us with the owner's tasks still on our displays.
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> end(error));
        System.setOut(System.err);
        Looper.prepareMainLooper();
        daemon = new Daemon(
                Bootstrap.createContext(),
                new Link(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out)),
                startHandler("frames"),
                startHandler("tasks"),
                Long.parseLong(args[0]));
        // We would outlive a soft reboot, with every service that we hold dead. The gateway starts a new daemon.
        Activities.onDeath(() -> end(null));
        new Thread(Main::serve, "link").start();
        Looper.loop();
    }

    private static void serve() {
        try {
            daemon.serve();
            end(null);
        } catch (Exception e) {
            end(e);
        }
    }

    private static synchronized void end(Throwable error) {
        try {
            if (error != null) {
                error.printStackTrace(System.err);
            }
            if (daemon != null) {
                daemon.cleanUp();
            }
        } catch (Exception e) {
            e.printStackTrace(System.err);
        } finally {
            System.exit(error == null ? 0 : 1);
        }
    }

    private static Handler startHandler(String name) {
        HandlerThread thread = new HandlerThread(name);
        thread.start();
        return new Handler(thread.getLooper());
    }
}
