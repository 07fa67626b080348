package dev.offstage.sim.commands;

import android.util.Log;
import dev.offstage.sim.os.Logcat;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** `logcat` in the threadtime format, `log`, and `date` in the form that logcat takes. */
final class LogCommand {
    private LogCommand() {}

    static void addTo(CommandTable table) {
        table.add("logcat", LogCommand::logcat);
        table.add("log", call -> {
            int priority = "??vdiwef".indexOf(call.option("-p", "i").toLowerCase(Locale.ROOT));
            Log.println(priority, call.option("-t", "log"), String.join(" ", call.rest()));
            return 0;
        });
        table.add("date", call -> {
            String format = call.next();
            if (!format.matches("\\+(%[sN]|[^%])*")) throw new CommandError("the simulator knows only %s and %N");
            Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
            return call.println(format.substring(1)
                    .replace("%s", String.valueOf(now.getEpochSecond()))
                    .replace("%N", "%09d".formatted(now.getNano())));
        });
    }

    private static int logcat(Call call) throws IOException, InterruptedException {
        List<String> format = List.of(call.option("-v", "threadtime").split(","));
        List<String> buffers = buffers(call.option("-b", "default"));
        String dumped = call.option("-t", null);
        String tail = call.option("-T", dumped == null ? "0.0" : dumped);
        String flags = call.flags("cd");
        if (call.hasNext() || !Set.of("threadtime", "year", "uid").containsAll(format)) {
            throw new CommandError("the simulator has no filters, and only the format threadtime, with year and uid");
        }
        if (flags.contains("c")) {
            Logcat.clear();
            return 0;
        }
        long since = tail.contains(".") ? Math.round(Double.parseDouble(tail) * 1000) : 0;
        Predicate<Logcat.Line> wanted = line -> line.time() >= since && buffers.contains(line.buffer());
        BlockingQueue<Logcat.Line> waiting = new LinkedBlockingQueue<>();
        boolean follows = flags.isEmpty() && dumped == null;
        List<Logcat.Line> lines = (follows ? Logcat.follow(waiting::add) : Logcat.lines())
                .stream().filter(wanted).toList();
        StringBuilder past = new StringBuilder();
        lines.stream()
                .skip(tail.contains(".") ? 0 : Math.max(0, lines.size() - Integer.parseInt(tail)))
                .forEach(line -> past.append(print(line, format)));
        if (!lines.isEmpty())
            call.print("--------- beginning of " + lines.get(0).buffer() + "\n" + past);
        if (!follows) return 0;
        call.program.onDeath(Thread.currentThread()::interrupt);
        while (true) {
            Logcat.Line line = waiting.take();
            if (wanted.test(line)) call.print(print(line, format));
        }
    }

    private static String print(Logcat.Line line, List<String> format) {
        return line.format(format.contains("year"), format.contains("uid")) + "\n";
    }

    private static List<String> buffers(String name) {
        if (name.equals("default")) return List.of("main", "system", "crash");
        if (name.equals("all")) return Logcat.BUFFERS;
        if (!Logcat.BUFFERS.contains(name)) throw new CommandError("Unknown -b buffer '" + name + "'.");
        return List.of(name);
    }
}
