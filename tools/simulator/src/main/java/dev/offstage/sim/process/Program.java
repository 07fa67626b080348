package dev.offstage.sim.process;

import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.ProcessDeath;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** The Unix side of a process: a shell, a command, a dex under app_process, or an app. */
public final class Program {
    public static final int SHELL_UID = 2000;
    public static final int SIGHUP = 1;
    public static final int SIGABRT = 6;
    public static final int SIGKILL = 9;
    public static final int SIGPIPE = 13;
    public static final int SIGTERM = 15;
    /** A shell reports a death by signal as this plus the signal's number. */
    public static final int SIGNALLED = 128;

    private static final int RUNNING = -1;

    /** What a process runs. It returns the exit status. */
    public interface Body {
        int run(Program self) throws Exception;
    }

    public final Kernel kernel;
    public final AndroidProcess process;
    public final Map<String, String> environment = new TreeMap<>();
    public volatile Stdio stdio;
    public volatile String directory = "/";
    public volatile boolean ignoresHangup;

    volatile Thread.UncaughtExceptionHandler crashHandler = this::crash;

    private final AtomicInteger exitCode = new AtomicInteger(RUNNING);
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private volatile List<String> argv;

    Program(Kernel kernel, AndroidProcess process, Stdio stdio) {
        this.kernel = kernel;
        this.stdio = stdio;
        this.process = process;
        argv = List.of(process.name());
        process.singleton(Program.class, () -> this);
    }

    /** The program that the calling thread belongs to, or null on a thread of the system. */
    public static Program current() {
        return AndroidProcess.current().singleton(Program.class);
    }

    public int pid() {
        return process.pid();
    }

    public int uid() {
        return process.uid();
    }

    public List<String> argv() {
        return argv;
    }

    public boolean isDead() {
        return exitCode.get() != RUNNING;
    }

    /** Completes once the process is dead and the system has dropped what it held. */
    public CompletableFuture<Integer> status() {
        return status;
    }

    public void onDeath(Runnable cleanup) {
        process.onDeath(cleanup);
    }

    /** A child that inherits this process's state and has not started yet. */
    public Program fork(Stdio streams) {
        Program child = kernel.create(uid(), streams);
        child.environment.putAll(environment);
        child.directory = directory;
        child.ignoresHangup = ignoresHangup;
        child.argv = argv;
        return child;
    }

    public Program start(Body body) {
        process.newThread("main", () -> run(body)).start();
        return this;
    }

    /** Turns this process into the command, as execve does, and returns its exit status. */
    public int become(List<String> command) throws Exception {
        argv = List.copyOf(command);
        return kernel.execute(this);
    }

    /** What Runtime.exec would return on a phone. */
    public Process exec(List<String> command) {
        return new ChildProcess(this, command, false);
    }

    /** No signal has a handler here, and ART runs no shutdown hooks on one. */
    public void signal(int number) {
        if (number != SIGHUP || !ignoresHangup) {
            exit(SIGNALLED + number);
        }
    }

    public void exit(int code) {
        if (exitCode.compareAndSet(RUNNING, code & 0xff)) {
            kernel.reap(this, code & 0xff);
        }
    }

    void uncaught(Thread thread, Throwable error) {
        try {
            if (!isDead() && !(error instanceof ProcessDeath)) {
                crashHandler.uncaughtException(thread, error);
            }
        } catch (ProcessDeath exited) {
            // The handler ended the process, as most do.
        }
    }

    private void run(Body body) {
        try {
            exit(body.run(this));
        } catch (IOException brokenOutput) {
            signal(SIGPIPE);
        } catch (Throwable error) {
            uncaught(Thread.currentThread(), error);
            exit(1);
        }
    }

    /** Android logs an uncaught exception, not to stderr, and kills the process. */
    private void crash(Thread thread, Throwable error) {
        kernel.crash(this, thread, error);
        signal(SIGKILL);
    }
}
