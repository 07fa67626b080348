package dev.offstage.sim.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offstage.sim.files.FileError;
import dev.offstage.sim.files.PhoneFiles;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.process.Stdio;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** One run of a command: its streams, and the arguments that it has not consumed yet. */
public final class Call {
    public final Program program;
    public final PhoneFiles files;
    public final String name;
    public final Stdio stdio;

    private final List<String> arguments;

    Call(Program program, List<String> argv, Stdio stdio) {
        this.program = program;
        this.stdio = stdio;
        files = program.kernel.files;
        name = argv.get(0);
        arguments = new ArrayList<>(argv.subList(1, argv.size()));
    }

    public boolean hasNext() {
        return !arguments.isEmpty();
    }

    public String next() {
        if (!hasNext()) {
            throw new CommandError("needs more arguments");
        }
        return arguments.remove(0);
    }

    public int nextInt() {
        return Integer.parseInt(next());
    }

    /** Consumes the next argument if it is this word. */
    public boolean take(String word) {
        return hasNext() && arguments.get(0).equals(word) && arguments.remove(word);
    }

    /** Consumes this option wherever it stands. */
    public boolean flag(String option) {
        return arguments.remove(option);
    }

    /** Consumes `NAME VALUE` wherever it stands. */
    public String option(String option, String absent) {
        int index = arguments.indexOf(option);
        if (index < 0) {
            return absent;
        }
        if (index + 1 == arguments.size()) {
            throw new CommandError(option + " needs a value");
        }
        arguments.remove(index);
        return arguments.remove(index);
    }

    /** Consumes the leading one-letter options and returns their letters. */
    public String flags(String known) {
        StringBuilder flags = new StringBuilder();
        while (!take("--") && hasNext() && arguments.get(0).matches("-.+")) {
            flags.append(next().substring(1));
        }
        if (!flags.chars().allMatch(letter -> known.indexOf(letter) >= 0)) {
            throw new CommandError("Unknown option '" + flags + "'");
        }
        return flags.toString();
    }

    public List<String> rest() {
        List<String> rest = new ArrayList<>(arguments);
        arguments.clear();
        return rest;
    }

    /** The remaining arguments, or this one if there are none. */
    public List<String> restOr(String operand) {
        return hasNext() ? rest() : List.of(operand);
    }

    public String path(String argument) {
        return PhoneFiles.resolve(program.directory, argument);
    }

    /** A file's content, or standard input for "-". */
    public byte[] read(String argument) throws IOException {
        if (argument.equals("-")) {
            return stdio.in().readAllBytes();
        }
        try (InputStream file = files.read(path(argument))) {
            return file.readAllBytes();
        }
    }

    /** Returns 0, so that a command can end with it. */
    public int print(String text) throws IOException {
        program.process.checkAlive();
        stdio.out().write(text.getBytes(UTF_8));
        return 0;
    }

    public int println(Object line) throws IOException {
        return print(line + "\n");
    }

    public int fail(int status, String message) throws IOException {
        stdio.err().write((message + "\n").getBytes(UTF_8));
        return status;
    }

    /** Runs part of a command, and turns a refusal into a message and exit status 1. */
    public int attempt(Callable<Integer> work) throws Exception {
        try {
            return work.call();
        } catch (CommandError | FileError | IllegalArgumentException | SecurityException refusal) {
            return fail(1, name + ": " + refusal.getMessage());
        } catch (FileSystemException hostRefusal) {
            return fail(1, name + ": " + hostRefusal.getReason());
        }
    }
}
