package dev.offstage.sim.os;

import android.util.Log;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The phone's log: its latest lines. With -Dsim.log=true they also go to stderr. */
public final class Logcat {
    /** By their numbers in android.util.Log. */
    public static final List<String> BUFFERS = List.of("main", "radio", "events", "system", "crash");

    private static final int CAPACITY = 5000;
    private static final boolean ECHO = Boolean.getBoolean("sim.log");
    private static final Deque<Line> LINES = new ArrayDeque<>();
    private static final Set<Consumer<Line>> FOLLOWERS = ConcurrentHashMap.newKeySet();

    public record Line(String buffer, long time, int uid, int pid, long tid, char priority, String tag, String text) {
        /** In logcat's threadtime format. It prints a user's name where that has at most five letters. */
        public String format(boolean withYear, boolean withUid) {
            String when = DateTimeFormatter.ofPattern((withYear ? "yyyy-" : "") + "MM-dd HH:mm:ss.SSS")
                    .format(Instant.ofEpochMilli(time).atZone(ZoneId.systemDefault()));
            String name = Users.name(uid);
            String user = withUid ? "%5s ".formatted(name.length() <= 5 ? name : uid) : "";
            return "%s %s%5d %5d %c %-8s: %s".formatted(when, user, pid, tid, priority, tag, text);
        }
    }

    private Logcat() {}

    public static void install() {
        Hooks.on(Log.class, "isLoggable", call -> call.integer(0) >= Log.INFO);
        Hooks.on(Log.class, "logger_entry_max_payload_native", call -> 4068);
        Hooks.on(Log.class, "println_native", call -> {
            // As in liblog, a carriage return ends no line.
            for (String text : tidy(String.valueOf(call.string(1))).split("\n")) {
                add(new Line(
                        BUFFERS.get(call.integer(0)),
                        System.currentTimeMillis(),
                        call.caller.uid(),
                        call.caller.pid(),
                        Thread.currentThread().getId(),
                        "VVVDIWEF".charAt(call.integer(1) & 7),
                        call.string(0),
                        text));
            }
            return 1;
        });
    }

    public static synchronized List<Line> lines() {
        return List.copyOf(LINES);
    }

    /** Returns the lines so far, and hands over each later one for as long as the calling process lives. */
    public static List<Line> follow(Consumer<Line> follower) {
        AndroidProcess.current().onDeath(() -> FOLLOWERS.remove(follower));
        synchronized (Logcat.class) {
            FOLLOWERS.add(follower);
            return lines();
        }
    }

    public static synchronized void clear() {
        LINES.clear();
    }

    /** Takes Robolectric's doubled frames and renamed methods out of a stack trace. */
    public static String tidy(String text) {
        if (!text.contains("$$robo$$")) return text;
        return text.replaceAll("(?m)^\tat (android|com\\.android)\\S*\\.java\\)\n", "")
                .replaceAll("\\$\\$robo\\$\\$\\w+\\$", "");
    }

    private static synchronized void add(Line line) {
        if (ECHO) System.err.println(line.format(false, false));
        if (LINES.size() == CAPACITY) LINES.removeFirst();
        LINES.add(line);
        FOLLOWERS.forEach(follower -> follower.accept(line));
    }
}
