package dev.offstage.sim.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.offstage.sim.files.PhoneFiles;
import dev.offstage.sim.os.AndroidProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** What the phone's processes share: the process table, files and ports. */
public final class Kernel {
    public final PhoneFiles files;
    public final Ports ports = new Ports();

    private final Program.Body commands;
    private final Map<Integer, Program> live = new ConcurrentSkipListMap<>();
    private final Queue<Entry> spawned = new ConcurrentLinkedQueue<>();
    private final Queue<String> crashes = new ConcurrentLinkedQueue<>();
    private final Executor reaper =
            Executors.newCachedThreadPool(work -> AndroidProcess.SYSTEM.newThread("reaper", work));

    private record Entry(int pid, int uid, List<String> argv) {
        Entry(Program program) {
            this(program.pid(), program.uid(), program.argv());
        }
    }

    /** @param commands runs the command that a process's arguments name */
    public Kernel(PhoneFiles files, Program.Body commands) throws IOException {
        this.files = files;
        this.commands = commands;
        files.provide("/proc/sys/kernel/random/boot_id", (UUID.randomUUID() + "\n").getBytes(UTF_8));
        Thread.UncaughtExceptionHandler system = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            Program program = Program.current();
            if (program == null) {
                system.uncaughtException(thread, error);
            } else {
                program.uncaught(thread, error);
            }
        });
    }

    /** A process that has not started yet. */
    public Program create(int uid, Stdio stdio) {
        Program program = new Program(this, uid, stdio);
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
        synchronized (program) {
            program.process.checkAlive();
            files.provide(commandLineOf(program), (String.join("\0", program.argv()) + "\0").getBytes(UTF_8));
        }
        return commands.run(program);
    }

    void reap(Program program, int status) {
        reaper.execute(() -> {
            try {
                program.process.kill();
                synchronized (program) {
                    files.withdraw(commandLineOf(program));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                live.remove(program.pid());
                program.status().complete(status);
            }
        });
    }

    private static String commandLineOf(Program program) {
        return "/proc/" + program.pid() + "/cmdline";
    }

    void logCrash(Program program, Throwable error) {
        String report = "Process " + program.pid() + " crashed: " + Throwables.getStackTraceAsString(error);
        crashes.add(report);
        System.err.print(report);
    }
}
