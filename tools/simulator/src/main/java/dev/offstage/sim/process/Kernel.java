package dev.offstage.sim.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.offstage.sim.files.PhoneFiles;
import dev.offstage.sim.os.AndroidProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** What the phone's processes share: the process table, files and ports. */
public final class Kernel {
    public final PhoneFiles files;
    public final Ports ports = new Ports();

    private final Program.Body commands;
    private final Thread.UncaughtExceptionHandler systemHandler = Thread.getDefaultUncaughtExceptionHandler();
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
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            Program program = Program.current();
            if (program == null) {
                systemHandler.uncaughtException(thread, error);
            } else {
                program.uncaught(thread, error);
            }
        });
    }

    /** A process that has not started yet. */
    public Program create(int uid, Stdio stdio) {
        return register(new Program(this, new AndroidProcess("shell", uid), stdio));
    }

    /** Enters an app's process in the table. As under zygote, its standard streams lead nowhere. */
    public Program adopt(AndroidProcess app) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return register(new Program(this, app, new Stdio(InputStream.nullInputStream(), nowhere, nowhere)));
    }

    private Program register(Program program) {
        live.put(program.pid(), program);
        // A process that Android kills has chosen no exit code.
        program.onDeath(() -> program.signal(Program.SIGKILL));
        return program;
    }

    public Collection<Program> live() {
        return live.values();
    }

    /** For tests: every command that ran, those still running, and the traces of uncaught exceptions. */
    public Map<String, Object> record() {
        Set<Integer> logged = spawned.stream().map(Entry::pid).collect(Collectors.toSet());
        List<Entry> running = live().stream()
                .map(Entry::new)
                .filter(entry -> logged.contains(entry.pid()))
                .toList();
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

    void crash(Program program, Thread thread, Throwable error) {
        crashes.add("Process " + program.pid() + " crashed: " + Throwables.getStackTraceAsString(error));
        systemHandler.uncaughtException(thread, error);
    }
}
