package dev.offstage.sim.process;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** One process of the phone: a shell, a command or a dex. Its threads are those of its thread group. */
public final class Program {
    public static final int SHELL_UID = 2000;
    public static final int SIGHUP = 1;
    public static final int SIGABRT = 6;
    public static final int SIGKILL = 9;
    public static final int SIGTERM = 15;

    /** What a process runs. It returns the exit status. */
    public interface Body {
        int run(Program self) throws Exception;
    }

    public final Kernel kernel;
    public final Map<String, String> environment = new TreeMap<>();
    public volatile Stdio stdio;
    public volatile String directory = "/";
    public volatile boolean ignoresHangup;

    final Threads threads = new Threads();
    volatile Thread.UncaughtExceptionHandler crashHandler = (thread, error) -> crash(error);
    volatile List<String> argv = List.of();
    volatile int uid = SHELL_UID;

    private final int pid;
    private final AtomicBoolean dead = new AtomicBoolean();
    private final CompletableFuture<Void> death = new CompletableFuture<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    Program(Kernel kernel, int pid, Stdio stdio) {
        this.kernel = kernel;
        this.pid = pid;
        this.stdio = stdio;
    }

    /** The process that the calling thread belongs to, or null on a thread of the system or of an app. */
    public static Program current() {
        for (ThreadGroup group = Thread.currentThread().getThreadGroup(); group != null; group = group.getParent()) {
            if (group instanceof Threads own) {
                return own.program();
            }
        }
        return null;
    }

    public int pid() {
        return pid;
    }

    public int uid() {
        return uid;
    }

    public List<String> argv() {
        return argv;
    }

    public boolean isDead() {
        return dead.get();
    }

    /** Completes once the process is dead and everything registered with {@link #onDeath} has run. */
    public CompletableFuture<Integer> status() {
        return status;
    }

    /** Runs on a system thread when the process dies, or at once if it already has. */
    public void onDeath(Runnable cleanup) {
        death.thenRun(cleanup).exceptionally(error -> {
            error.printStackTrace();
            return null;
        });
    }

    /** A child that inherits this process's state and has not started yet. */
    public Program fork(Stdio streams) {
        Program child = kernel.create(streams);
        child.environment.putAll(environment);
        child.directory = directory;
        child.ignoresHangup = ignoresHangup;
        child.uid = uid;
        child.argv = argv;
        return child;
    }

    public Program start(Body body) {
        Thread main = new Thread(threads, () -> run(body), "main");
        main.setDaemon(false);
        main.start();
        return this;
    }

    /** Turns this process into the command, as execve does, and returns its exit status. */
    public int become(List<String> command) throws Exception {
        argv = List.copyOf(command);
        return kernel.execute(this);
    }

    /** What Runtime.exec would return on a phone. */
    public Process exec(List<String> command) {
        return new ChildProcess(this, command);
    }

    public void setUid(int newUid) {
        uid = newUid;
    }

    /** No signal has a handler here, and ART runs no shutdown hooks on one. */
    public void signal(int number) {
        if (number != SIGHUP || !ignoresHangup) {
            exit(128 + number);
        }
    }

    public void exit(int code) {
        if (dead.compareAndSet(false, true)) {
            kernel.reap(this, () -> death.complete(null), code & 0xff);
        }
    }

    private void run(Body body) {
        try {
            exit(body.run(this));
        } catch (IOException brokenPipe) {
            exit(141);
        } catch (Throwable error) {
            threads.uncaughtException(Thread.currentThread(), error);
            exit(1);
        }
    }

    /** Android logs an uncaught exception, not to stderr, and kills the process. */
    private void crash(Throwable error) {
        kernel.logCrash(this, error);
        signal(SIGKILL);
    }

    final class Threads extends ThreadGroup {
        Threads() {
            super(Kernel.SYSTEM_THREADS, "program");
        }

        Program program() {
            return Program.this;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!isDead()) {
                crashHandler.uncaughtException(thread, error);
            }
        }
    }
}
