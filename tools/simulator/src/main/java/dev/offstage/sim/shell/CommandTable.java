package dev.offstage.sim.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offstage.sim.process.Program;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The phone's /system/bin. */
public final class CommandTable implements Program.Body {
    private static final int NOT_FOUND = 127;

    public interface Command {
        int run(Call call) throws Exception;
    }

    private final Map<String, Command> commands = new HashMap<>();

    public CommandTable() {
        add("sh", CommandTable::shell);
        add("echo", Builtins::echo);
        add("true", call -> 0);
        add("false", call -> 1);
    }

    public void add(String name, Command command) {
        commands.put(name, command);
    }

    @Override
    public int run(Program program) throws Exception {
        Call call = new Call(program, program.argv(), program.stdio);
        Command command = commands.get(call.name.replaceFirst("^(/system)?/bin/", ""));
        return command == null
                ? call.fail(NOT_FOUND, Shell.NAME + ": " + call.name + ": inaccessible or not found")
                : call.attempt(() -> command.run(call));
    }

    private static int shell(Call call) throws Exception {
        Shell shell = new Shell(call.program);
        if (call.hasNext()) {
            boolean inline = call.take("-c");
            String script = inline ? call.next() : new String(call.read(call.next()), UTF_8);
            List<String> parameters = call.rest();
            for (int i = 0; i < parameters.size(); i++) {
                shell.variables.put(String.valueOf(inline ? i : i + 1), parameters.get(i));
            }
            return shell.run(Parser.parse(script), true);
        }
        BufferedReader lines = new BufferedReader(new InputStreamReader(call.stdio.in(), UTF_8));
        for (String line; !call.program.isDead() && (line = lines.readLine()) != null; ) {
            shell.run(Parser.parse(line), false);
        }
        return shell.status();
    }
}
