package dev.offstage.sim.process;

import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.ProcessDeath;
import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** What an app or a run of app_process would have to itself on a phone, but has to keep apart here in a shared JVM. */
public final class Vm {
    private static final int MAX_UNWINDS = 10_000;

    final Program program;
    final List<Path> classPath;
    final Map<String, String> properties = new ConcurrentHashMap<>(Map.of("java.vm.name", "Dalvik"));
    final FileDescriptor stdin = new FileDescriptor();
    final FileDescriptor stdout = new FileDescriptor();
    final FileDescriptor stderr = new FileDescriptor();
    final Set<Thread> shutdownHooks = new CopyOnWriteArraySet<>();
    volatile InputStream in;
    volatile PrintStream out;
    volatile PrintStream err;

    private final ProgramLoader loader;
    private final AtomicInteger unwinds = new AtomicInteger();

    public Vm(Program program, List<Path> classPath) {
        this.program = program;
        this.classPath = classPath;
        in = program.stdio.in();
        out = new PrintStream(program.stdio.out(), true, StandardCharsets.UTF_8);
        err = new PrintStream(program.stdio.err(), true, StandardCharsets.UTF_8);
        loader = new ProgramLoader(classPath, this);
        program.onDeath(this::wakeThreads);
    }

    /** Runs the class's main method and returns the exit status, unless the program exits by itself. */
    public int run(String mainClass, List<String> arguments) throws Exception {
        Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        Thread.currentThread().setContextClassLoader(loader);
        // A new thread is a daemon if its maker is, and on a phone the main thread is not.
        Thread thread = new Thread(() -> invoke(main, arguments.toArray(String[]::new)), "main");
        thread.setDaemon(false);
        thread.start();
        for (; thread != null && !isDead(); thread = nextThreadToAwait()) {
            thread.join();
        }
        runShutdownHooks();
        return 0;
    }

    public ClassLoader loader() {
        return loader;
    }

    public boolean isDead() {
        return program.isDead();
    }

    /** Unwinds a thread of a dead program. A system thread that was in one of its callbacks finishes it. */
    public void checkpoint() {
        if (isDead() && AndroidProcess.current() == program.process) {
            // A loop that catches everything would otherwise spin for ever.
            while (unwinds.incrementAndGet() > MAX_UNWINDS) {
                Thread.interrupted();
                LockSupport.park();
            }
            throw new ProcessDeath();
        }
    }

    void runShutdownHooks() throws InterruptedException {
        for (Thread hook : shutdownHooks) {
            if (shutdownHooks.remove(hook)) {
                hook.start();
                hook.join();
            }
        }
    }

    private void invoke(Method main, String[] arguments) {
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException e) {
            program.uncaught(Thread.currentThread(), e.getCause());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private Thread nextThreadToAwait() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getContextClassLoader() == loader && !thread.isDaemon())
                .findAny()
                .orElse(null);
    }

    /** Frees threads that wait in the program's own code. One inside Android's code could be left half-way. */
    private void wakeThreads() {
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            boolean waits =
                    thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.TIMED_WAITING;
            if (waits && thread.getContextClassLoader() == loader && waitsInOwnCode(stack)) {
                thread.interrupt();
            }
        });
    }

    private boolean waitsInOwnCode(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .filter(frame -> loader.getName().equals(frame.getClassLoaderName()))
                .isPresent();
    }
}
