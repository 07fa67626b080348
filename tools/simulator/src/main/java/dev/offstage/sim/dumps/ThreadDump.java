package dev.offstage.sim.dumps;

import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Logcat;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;

/** An app's main and binder threads, laid out as ART does on SIGQUIT. */
public final class ThreadDump {
    private ThreadDump() {}

    public static String of(AndroidProcess process) {
        StringBuilder threads = new StringBuilder();
        Thread.getAllStackTraces().forEach((thread, frames) -> {
            boolean isMain = thread.getName().equals(process.name());
            if (!isMain && !thread.getName().equals("binder:" + process.pid())) return;
            String state = thread.getState() == Thread.State.RUNNABLE ? "Runnable" : "Waiting";
            threads.append("\"%s\" prio=5 tid=%d %s\n  | group=\"main\" sCount=1\n"
                    .formatted(isMain ? "main" : thread.getName(), thread.getId(), state));
            StringBuilder trace = new StringBuilder();
            for (StackTraceElement frame : frames) trace.append("\tat " + frame + "\n");
            threads.append(Logcat.tidy(trace.toString()).replace("\t", "  ")).append("\n");
        });
        long count =
                threads.toString().lines().filter(line -> line.startsWith("\"")).count();
        return "\n----- pid %1$d at %2$s -----\nCmd line: %3$s\n\nDALVIK THREADS (%4$d):\n%5$s----- end %1$d -----\n"
                .formatted(process.pid(), date(System.currentTimeMillis()), process.name(), count, threads);
    }

    static String date(long millis) {
        return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss", Locale.ROOT).format(new Date(millis));
    }
}
