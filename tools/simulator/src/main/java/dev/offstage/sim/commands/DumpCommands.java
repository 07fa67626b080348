package dev.offstage.sim.commands;

import dev.offstage.sim.Phone;
import dev.offstage.sim.dumps.MemoryDump;
import dev.offstage.sim.dumps.ThreadDump;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.util.Optional;

/** `dumpsys` and `debuggerd -j`. */
final class DumpCommands {
    private DumpCommands() {}

    static void addTo(CommandTable table, Phone phone) {
        table.add("dumpsys", call -> {
            String service = call.next();
            return service.equals("meminfo") ? meminfo(call) : call.print(phone.dump(service, call.rest()));
        });
        table.add("debuggerd", call -> {
            if (call.program.uid() != 0) throw new CommandError("root is required");
            if (!call.take("-j")) throw new CommandError("the simulator has only Java threads (-j)");
            Program target = find(call, call.next()).orElseThrow(() -> new CommandError("no such process"));
            return call.print(ThreadDump.of(target.process));
        });
    }

    private static int meminfo(Call call) throws IOException {
        call.flag("--local");
        String name = call.next();
        return call.print(find(call, name)
                .map(program -> MemoryDump.of(program.process))
                .orElse("No process found for: " + name + "\n"));
    }

    private static Optional<Program> find(Call call, String pidOrName) {
        return call.program.kernel.live().stream()
                .filter(program ->
                        pidOrName.equals(String.valueOf(program.pid())) || pidOrName.equals(program.process.name()))
                .findFirst();
    }
}
