package dev.offstage.sim.process;

import com.google.common.base.Throwables;
import dev.offstage.sim.files.PhoneFiles;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** What the phone's processes share: the process table, files and ports. */
public final class Kernel {
    static final ThreadGroup SYSTEM_THREADS = Thread.currentThread().getThreadGroup();

    public final PhoneFiles files;
    public final Ports ports = new Ports();

    private final Program.Body commands;
    private final AtomicInteger pids = new AtomicInteger(5000);
    private final Map<Integer, Program> live = new ConcurrentSkipListMap<>();
    private final Queue<Entry> spawned = new ConcurrentLinkedQueue<>();
    private final Queue<String> crashes = new ConcurrentLinkedQueue<>();
    private final Executor reaper = Executors.newCachedThreadPool();

    private record Entry(int pid, int uid, List<String> argv) {
        Entry(Program program) {
            this(program.pid(), program.uid(), program.argv());
        }
    }

    /** @param commands runs the command that a process's arguments name */
    public Kernel(PhoneFiles files, Program.Body commands) {
        this.files = files;
        this.commands = commands;
    }

    /** A process of the shell user that has not started yet. */
    public Program create(Stdio stdio) {
        Program program = new Program(this, pids.incrementAndGet(), stdio);
        live.put(program.pid(), program);
        return program;
    }

    public Collection<Program> live() {
        return live.values();
    }

    /** For tests: every command that ran, those still running, and the traces of uncaught exceptions. */
    public Map<String, Object> record(Program reader) {
        List<Entry> running =
                live().stream().filter(p -> p != reader).map(Entry::new).toList();
        return Map.of("spawned", List.copyOf(spawned), "live", running, "crashes", List.copyOf(crashes));
    }

    /** Keeps a test's own look at the phone out of the log that it is looking at. */
    public void forget(Program program) {
        spawned.removeIf(entry -> entry.pid() == program.pid());
    }

    int execute(Program program) throws Exception {
        spawned.add(new Entry(program));
        return commands.run(program);
    }

    void reap(Program program, Runnable cleanup, int status) {
        reaper.execute(() -> {
            cleanup.run();
            live.remove(program.pid());
            program.status().complete(status);
        });
    }

    void logCrash(Program program, Throwable error) {
        String report = "Process " + program.pid() + " crashed: " + Throwables.getStackTraceAsString(error);
        crashes.add(report);
        System.err.print(report);
    }
}
