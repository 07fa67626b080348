package dev.offstage.sim.commands;

import dev.offstage.sim.os.Users;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** The part of toybox that works on processes. */
final class ProcessCommands {
    private static final Map<String, Integer> SIGNALS =
            Map.of("HUP", Program.SIGHUP, "INT", 2, "KILL", Program.SIGKILL, "TERM", Program.SIGTERM);

    private ProcessCommands() {}

    static void addTo(CommandTable table) {
        table.add("toybox", ProcessCommands::runRest);
        table.add("nohup", call -> {
            call.program.ignoresHangup = true;
            return runRest(call);
        });
        table.add("sleep", ProcessCommands::sleep);
        table.add("id", ProcessCommands::identify);
        table.add("whoami", call -> call.println(user(call.program)));
        table.add("ps", ProcessCommands::list);
        table.add("pidof", ProcessCommands::find);
        table.add("kill", ProcessCommands::kill);
    }

    static int runRest(Call call) throws Exception {
        if (!call.hasNext()) {
            throw new CommandError("Needs 1 argument");
        }
        return call.program.become(call.rest());
    }

    private static int sleep(Call call) {
        long millis = Math.round(Double.parseDouble(call.next()) * 1000);
        return call.program
                .status()
                .copy()
                .completeOnTimeout(0, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private static String user(Program program) {
        return Users.name(program.uid());
    }

    private static int identify(Call call) throws IOException {
        int uid = call.program.uid();
        return call.println(
                call.flags("u").isEmpty()
                        ? "uid=%1$d(%2$s) gid=%1$d(%2$s) groups=%1$d(%2$s) context=u:r:shell:s0"
                                .formatted(uid, user(call.program))
                        : uid);
    }

    private static String name(Program program) {
        return program.argv().stream().findFirst().orElse("sh").replaceFirst(".*/", "");
    }

    /** All processes share one JVM, so each has its memory. Who started whom is not kept. */
    private static String column(Program program, String name) {
        return switch (name) {
            case "PID" -> "%6d".formatted(program.pid());
            case "PPID" -> "%6d".formatted(1);
            case "USER" -> "%-12s".formatted(user(program));
            case "RSS" -> "%7d".formatted(Runtime.getRuntime().totalMemory() >> 10);
            case "NAME" -> name(program);
            case "ARGS", "CMDLINE" -> String.join(" ", program.argv());
            default -> throw new CommandError("bad -o '" + name + "'");
        };
    }

    private static int list(Call call) throws IOException {
        String chosen = call.option("-o", null);
        if (chosen != null) {
            List<String> columns = List.of(chosen.toUpperCase(Locale.ROOT).split(","));
            call.println(String.join(" ", columns));
            for (Program program : call.program.kernel.live()) {
                call.println(columns.stream().map(name -> column(program, name)).collect(Collectors.joining(" ")));
            }
            return 0;
        }
        boolean full = call.rest().stream().anyMatch(option -> option.matches("(?i)-\\w*f\\w*|.*(args|cmdline).*"));
        String row = "%-10s %6s %s";
        call.println(row.formatted("USER", "PID", full ? "ARGS" : "NAME"));
        for (Program program : call.program.kernel.live()) {
            String command = full ? String.join(" ", program.argv()) : name(program);
            call.println(row.formatted(user(program), program.pid(), command));
        }
        return 0;
    }

    private static int find(Call call) throws IOException {
        List<String> names = call.rest();
        String pids = call.program.kernel.live().stream()
                .filter(program -> names.contains(name(program)))
                .map(program -> String.valueOf(program.pid()))
                .collect(Collectors.joining(" "));
        return pids.isEmpty() ? 1 : call.println(pids);
    }

    private static int kill(Call call) throws Exception {
        String named = call.option("-s", "TERM");
        List<String> operands = call.rest();
        if (!operands.isEmpty() && operands.get(0).startsWith("-")) {
            named = operands.remove(0).substring(1);
        }
        Integer known = SIGNALS.get(named.replaceFirst("^SIG", ""));
        int signal = known != null ? known : Integer.parseInt(named);
        return FileCommands.each(call, operands, pid -> {
            Program target = call.program.kernel.live().stream()
                    .filter(program -> pid.equals(String.valueOf(program.pid())))
                    .findAny()
                    .orElseThrow(() -> new CommandError(pid + ": No such process"));
            if (signal != 0) {
                target.signal(signal);
            }
            if (target.isDead()) {
                target.status().join();
            }
        });
    }
}
