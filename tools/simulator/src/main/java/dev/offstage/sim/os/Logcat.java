package dev.offstage.sim.os;

import android.util.Log;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The phone's log: the latest lines, in logcat's threadtime format. With -Dsim.log=true it also goes to stderr. */
public final class Logcat {
    private static final int CAPACITY = 5000;
    private static final boolean ECHO = Boolean.getBoolean("sim.log");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("MM-dd HH:mm:ss.SSS");
    private static final Deque<String> LINES = new ArrayDeque<>();

    private Logcat() {}

    public static void install() {
        Hooks.on(Log.class, "isLoggable", call -> call.integer(0) >= Log.INFO);
        Hooks.on(Log.class, "logger_entry_max_payload_native", call -> 4068);
        Hooks.on(Log.class, "println_native", call -> {
            String prefix = "%s %5d %5d %c %s: "
                    .formatted(
                            TIME.format(LocalDateTime.now()),
                            call.caller.pid(),
                            Thread.currentThread().getId(),
                            "VVVDIWEF".charAt(call.integer(1) & 7),
                            call.string(0));
            tidy(String.valueOf(call.string(1))).lines().forEach(line -> add(prefix + line));
            return 1;
        });
    }

    public static synchronized List<String> lines() {
        return List.copyOf(LINES);
    }

    public static synchronized void clear() {
        LINES.clear();
    }

    /** Takes Robolectric's doubled frames and renamed methods out of a stack trace. */
    static String tidy(String text) {
        if (!text.contains("$$robo$$")) return text;
        return text.replaceAll("(?m)^\tat (android|com\\.android)\\S*\\.java\\)\n", "")
                .replaceAll("\\$\\$robo\\$\\$\\w+\\$", "");
    }

    private static synchronized void add(String line) {
        if (ECHO) System.err.println(line);
        if (LINES.size() == CAPACITY) LINES.removeFirst();
        LINES.add(line);
    }
}
