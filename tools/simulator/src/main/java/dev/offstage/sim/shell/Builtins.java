package dev.offstage.sim.shell;

import dev.offstage.sim.files.FileError;
import dev.offstage.sim.files.PhoneFiles;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The commands that run inside the shell's own process. */
final class Builtins {
    private static final Set<String> NAMES =
            Set.of(":", "true", "false", "echo", "exit", "trap", "cd", "pwd", "export", "test", "[");
    private static final Set<String> HANGUP = Set.of("HUP", "SIGHUP", "1");

    private Builtins() {}

    static boolean has(String name) {
        return NAMES.contains(name);
    }

    static int run(Shell shell, Call call) throws Exception {
        return call.attempt(() -> switch (call.name) {
            case "false" -> 1;
            case "echo" -> echo(call);
            case "exit" -> exit(shell, call);
            case "trap" -> trap(call);
            case "cd" -> changeDirectory(call);
            case "pwd" -> call.println(call.program.directory);
            case "export" -> export(shell, call);
            case "test", "[" -> test(call) ? 0 : 1;
            default -> 0;
        });
    }

    static int echo(Call call) throws IOException {
        String end = call.take("-n") ? "" : "\n";
        return call.print(String.join(" ", call.rest()) + end);
    }

    private static int exit(Shell shell, Call call) {
        int status = call.hasNext() ? call.nextInt() : shell.status();
        call.program.exit(status);
        return status;
    }

    private static int trap(Call call) {
        String action = call.next();
        if (!action.isEmpty() && !action.equals("-")) {
            throw new CommandError("the simulator's shell can only ignore a signal or reset it");
        }
        if (call.rest().stream().anyMatch(HANGUP::contains)) {
            call.program.ignoresHangup = action.isEmpty();
        }
        return 0;
    }

    private static int changeDirectory(Call call) throws IOException {
        String path = call.path(call.hasNext() ? call.next() : "/");
        if (!call.files.stat(path).directory()) {
            throw new FileError(path, "Not a directory");
        }
        call.program.directory = path;
        return 0;
    }

    private static int export(Shell shell, Call call) {
        for (String argument : call.rest()) {
            String[] pair = argument.split("=", 2);
            call.program.environment.put(pair[0], pair.length > 1 ? pair[1] : shell.variable(pair[0]));
        }
        return 0;
    }

    private static boolean test(Call call) throws IOException {
        boolean negated = call.take("!");
        List<String> words = call.rest();
        if (call.name.equals("[")) {
            if (words.isEmpty() || !words.remove(words.size() - 1).equals("]")) {
                throw new CommandError("missing ]");
            }
        }
        if (words.size() < 2) {
            return negated == String.join("", words).isEmpty();
        }
        String operand = words.get(words.size() - 1);
        String operator = words.get(words.size() - 2);
        PhoneFiles files = call.files;
        return negated
                != switch (operator) {
                    case "-e" -> files.exists(call.path(operand));
                    case "-d" -> files.isDirectory(call.path(operand));
                    case "-f" -> files.exists(call.path(operand)) && !files.isDirectory(call.path(operand));
                    case "-n" -> !operand.isEmpty();
                    case "-z" -> operand.isEmpty();
                    case "=", "==", "-eq" -> words.get(0).equals(operand);
                    case "!=", "-ne" -> !words.get(0).equals(operand);
                    default -> throw new CommandError(operator + ": unknown operator");
                };
    }
}
