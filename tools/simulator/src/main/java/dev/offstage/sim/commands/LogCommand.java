package dev.offstage.sim.commands;

import dev.offstage.sim.os.Logcat;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import java.io.IOException;
import java.util.List;

/** `logcat -d`, `logcat -t COUNT` and `logcat -c`, always in the threadtime format. */
final class LogCommand {
    private LogCommand() {}

    static int run(Call call) throws IOException {
        call.option("-v", null);
        String count = call.option("-t", null);
        String flags = call.flags("cd");
        if (call.hasNext() || flags.isEmpty() && count == null) {
            throw new CommandError("the simulator can only print the log so far (-d, -t COUNT) or clear it (-c)");
        }
        if (flags.contains("c")) {
            Logcat.clear();
        }
        List<String> lines = Logcat.lines();
        int first = count == null ? 0 : Math.max(0, lines.size() - Integer.parseInt(count));
        for (String line : lines.subList(first, lines.size())) {
            call.println(line);
        }
        return 0;
    }
}
