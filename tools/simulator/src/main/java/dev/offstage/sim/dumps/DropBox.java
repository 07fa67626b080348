package dev.offstage.sim.dumps;

import dev.offstage.sim.os.AndroidProcess;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The reports of apps that stopped responding. */
public final class DropBox {
    private static final String TAG = "data_app_anr";

    private final List<String> entries = new CopyOnWriteArrayList<>();

    public void addAnr(AndroidProcess app) {
        String report = "Process: %s\nPID: %d\nUID: %d\nSubject: Input dispatching timed out\n%s"
                .formatted(app.name(), app.pid(), app.uid(), ThreadDump.of(app));
        entries.add("%s\n%s %s (text, %d bytes)\n%s\n"
                .formatted("=".repeat(40), ThreadDump.date(System.currentTimeMillis()), TAG, report.length(), report));
    }

    public String dump(List<String> arguments) {
        if (arguments.size() != 2 || !arguments.get(0).equals("--print")) {
            throw new IllegalArgumentException("the simulator knows only `dumpsys dropbox --print TAG`");
        }
        String found = arguments.get(1).equals(TAG) ? String.join("", entries) : "";
        return "Drop box contents: %d entries\nMax entries: 1000\nSearching for: %s\n\n%s"
                .formatted(entries.size(), arguments.get(1), found.isEmpty() ? "(No entries found.)\n" : found);
    }
}
