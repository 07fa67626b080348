package dev.offstage.sim.os;

import android.os.Process;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * One of the phone's processes. They all share this JVM, so a process is the threads that it started, with a uid and
 * its own copy of the framework's singletons.
 */
public final class AndroidProcess {
    private static final AtomicInteger NEXT_PID = new AtomicInteger(1000);
    private static final InheritableThreadLocal<AndroidProcess> CURRENT = new InheritableThreadLocal<>();
    public static final AndroidProcess SYSTEM = new AndroidProcess("system_server", Process.SYSTEM_UID);

    private final int pid = NEXT_PID.getAndIncrement();
    private final String name;
    private final Map<Object, Object> singletons = new ConcurrentHashMap<>();
    private final List<Runnable> deathRecipients = new ArrayList<>();
    private final ExecutorService binderThread;
    private volatile int uid;
    private volatile boolean alive = true;
    private volatile Throwable crash;

    public AndroidProcess(String name, int uid) {
        this.name = name;
        this.uid = uid;
        binderThread = new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                work -> newThread("binder:" + pid, work),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** The process of this thread. A thread belongs to the process that made it. */
    public static AndroidProcess current() {
        AndroidProcess process = CURRENT.get();
        return process == null ? SYSTEM : process;
    }

    public int pid() {
        return pid;
    }

    public int uid() {
        return uid;
    }

    public void setUid(int uid) {
        this.uid = uid;
    }

    public String name() {
        return name;
    }

    /** True for what the shell started, as against the system and apps. */
    public boolean isProgram() {
        return this != SYSTEM && uid < Process.FIRST_APPLICATION_UID;
    }

    /** The exception that ended it, or null. */
    public Throwable crashCause() {
        return crash;
    }

    void crash(Throwable cause) {
        crash = cause;
        kill();
    }

    public boolean isAlive() {
        return alive;
    }

    /** Ends the calling thread if this process has died. */
    public void checkAlive() {
        if (!alive) throw new ProcessDeath();
    }

    /** A thread of this process, not yet started. */
    public Thread newThread(String threadName, Runnable work) {
        Thread thread = new Thread(
                () -> {
                    CURRENT.set(this);
                    work.run();
                },
                threadName);
        thread.setDaemon(true);
        return thread;
    }

    /** Lends the calling thread to this process. */
    public <T, E extends Throwable> T call(Work<T, E> work) throws E {
        AndroidProcess outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return work.run();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** A one-way binder call into this process: in order, and never after its death. */
    public void deliver(Task call) {
        binderThread.execute(() -> {
            try {
                if (alive) call.run();
            } catch (Error e) {
                throw e;
            } catch (Throwable e) {
                android.util.Log.w("Binder", "Uncaught exception in a call to " + name, e);
            }
        });
    }

    /** This process's instance of something that Android keeps in a static field. */
    public <T> T singleton(Object key, Supplier<T> create) {
        T existing = singleton(key);
        if (existing != null) return existing;
        // Not computeIfAbsent: making one singleton often asks for another.
        singletons.putIfAbsent(key, create.get());
        return singleton(key);
    }

    @SuppressWarnings("unchecked")
    public <T> T singleton(Object key) {
        return (T) singletons.get(key);
    }

    public void onDeath(Runnable recipient) {
        synchronized (deathRecipients) {
            if (alive) {
                deathRecipients.add(recipient);
                return;
            }
        }
        SYSTEM.deliver(recipient::run);
    }

    /** Stops its loopers and tells the services, which drop what it held. None of its own code runs. */
    public void kill() {
        synchronized (deathRecipients) {
            if (!alive) return;
            alive = false;
        }
        binderThread.shutdownNow();
        SYSTEM.call(() -> {
            deathRecipients.forEach(Runnable::run);
            return null;
        });
        deathRecipients.clear();
    }

    @Override
    public String toString() {
        return name + " (pid " + pid + ", uid " + uid + ")";
    }

    public interface Work<T, E extends Throwable> {
        T run() throws E;
    }

    public interface Task {
        void run() throws Throwable;
    }
}
