package dev.offstage.sim.commands;

import dev.offstage.sim.files.FileError;
import dev.offstage.sim.files.PhoneFiles.Stat;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of toybox that works on files. */
final class FileCommands {
    private static final Pattern STAT_FIELD = Pattern.compile("%(.)");

    interface PerOperand {
        void run(String operand) throws IOException;
    }

    private FileCommands() {}

    static void addTo(CommandTable table) {
        table.add("ls", FileCommands::list);
        table.add("rm", FileCommands::remove);
        table.add("mv", call -> transfer(call, true));
        table.add("cp", call -> transfer(call, false));
        table.add("stat", FileCommands::stat);
        table.add(
                "touch",
                call -> each(
                        call,
                        call.rest(),
                        file -> call.files.write(call.path(file), true).close()));
        table.add("mkdir", call -> {
            boolean parents = call.flags("p").contains("p");
            return each(call, call.rest(), folder -> call.files.makeDirectory(call.path(folder), parents));
        });
        table.add("chmod", call -> {
            int mode = Integer.parseInt(call.next(), 8);
            return each(call, call.rest(), file -> call.files.setMode(call.path(file), mode));
        });
    }

    /** Goes on past an operand that fails, and then fails. */
    static int each(Call call, List<String> operands, PerOperand work) throws Exception {
        if (operands.isEmpty()) {
            throw new CommandError("Needs 1 argument");
        }
        int status = 0;
        for (String operand : operands) {
            status |= call.attempt(() -> {
                work.run(operand);
                return 0;
            });
        }
        return status;
    }

    private static int list(Call call) throws Exception {
        String flags = call.flags("1aAdl");
        return each(call, call.restOr("."), operand -> {
            if (flags.contains("d") || !call.files.stat(call.path(operand)).directory()) {
                listOne(call, call.path(operand), operand, flags);
                return;
            }
            for (String name : call.files.list(call.path(operand))) {
                if (!name.startsWith(".") || flags.matches("(?i).*a.*")) {
                    listOne(call, call.path(operand + "/" + name), name, flags);
                }
            }
        });
    }

    private static void listOne(Call call, String path, String name, String flags) throws IOException {
        Stat stat = call.files.stat(path);
        String details = "%s 1 shell shell %d %tF %<tR "
                .formatted(
                        symbolic(stat),
                        stat.size(),
                        Instant.ofEpochSecond(stat.modifiedSeconds()).atZone(ZoneOffset.UTC));
        call.println((flags.contains("l") ? details : "") + name);
    }

    private static String symbolic(Stat stat) {
        StringBuilder text = new StringBuilder(stat.directory() ? "d" : "-");
        for (int bit = 0; bit < 9; bit++) {
            text.append((stat.permissions() & 0400 >> bit) != 0 ? "rwx".charAt(bit % 3) : '-');
        }
        return text.toString();
    }

    private static int remove(Call call) throws Exception {
        String flags = call.flags("frR");
        return each(call, call.rest(), operand -> {
            String path = call.path(operand);
            if (call.files.isDirectory(path) && !flags.matches("(?i).*r.*")) {
                throw new FileError(operand, "Is a directory");
            }
            if (call.files.exists(path) || !flags.contains("f")) {
                call.files.remove(path);
            }
        });
    }

    private static int transfer(Call call, boolean move) throws IOException {
        call.flags("f");
        String from = call.path(call.next());
        String to = call.path(call.next());
        if (call.hasNext()) {
            throw new CommandError("the simulator takes one source");
        }
        if (call.files.isDirectory(to)) {
            to += from.substring(from.lastIndexOf('/'));
        }
        if (move) {
            call.files.move(from, to);
            return 0;
        }
        byte[] content = call.read(from);
        try (OutputStream copy = call.files.write(to, false)) {
            copy.write(content);
        }
        return 0;
    }

    private static int stat(Call call) throws Exception {
        String format = call.option("-c", "  File: %n\n  Size: %s\nAccess: (0%a/%A)");
        return each(call, call.rest(), operand -> {
            Stat stat = call.files.stat(call.path(operand));
            call.println(STAT_FIELD.matcher(format).replaceAll(field -> switch (field.group(1)) {
                case "n" -> Matcher.quoteReplacement(operand);
                case "s" -> String.valueOf(stat.size());
                case "a" -> Integer.toOctalString(stat.permissions());
                case "A" -> symbolic(stat);
                case "Y" -> String.valueOf(stat.modifiedSeconds());
                default -> "?";
            }));
        });
    }
}
