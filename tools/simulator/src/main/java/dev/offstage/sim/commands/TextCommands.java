package dev.offstage.sim.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** The part of toybox that reads and prints text. */
final class TextCommands {
    private TextCommands() {}

    static void addTo(CommandTable table) {
        table.add("cat", TextCommands::concatenate);
        table.add("grep", TextCommands::grep);
        table.add("md5sum", call -> digest(call, "MD5"));
        table.add("sha256sum", call -> digest(call, "SHA-256"));
        table.add("yes", call -> {
            String lines = (String.join(" ", call.restOr("y")) + "\n").repeat(1024);
            while (true) {
                call.print(lines);
            }
        });
    }

    private static int concatenate(Call call) throws Exception {
        return FileCommands.each(call, call.restOr("-"), operand -> {
            if (operand.equals("-")) {
                call.stdio.in().transferTo(call.stdio.out());
                return;
            }
            try (InputStream file = call.files.read(call.path(operand))) {
                file.transferTo(call.stdio.out());
            }
        });
    }

    private static int digest(Call call, String algorithm) throws Exception {
        MessageDigest digest = MessageDigest.getInstance(algorithm);
        return FileCommands.each(
                call,
                call.restOr("-"),
                operand -> call.println(HexFormat.of().formatHex(digest.digest(call.read(operand))) + "  " + operand));
    }

    private static int grep(Call call) throws IOException {
        String flags = call.flags("cEFiqv");
        String expression = call.next();
        if (!flags.contains("E") && !flags.contains("F")) {
            // In a basic expression these characters are special only after a backslash.
            expression = Pattern.compile("(\\\\?)([|+?(){}])")
                    .matcher(expression)
                    .replaceAll(found -> found.group(1).isEmpty() ? "\\\\$2" : "$2");
        }
        Pattern pattern = Pattern.compile(
                expression,
                (flags.contains("F") ? Pattern.LITERAL : 0) | (flags.contains("i") ? Pattern.CASE_INSENSITIVE : 0));
        List<String> lines = new ArrayList<>();
        for (String operand : call.restOr("-")) {
            new String(call.read(operand), UTF_8)
                    .lines()
                    .filter(line -> pattern.matcher(line).find() != flags.contains("v"))
                    .forEach(line -> lines.add(line + "\n"));
        }
        if (!flags.contains("q")) {
            call.print(flags.contains("c") ? lines.size() + "\n" : String.join("", lines));
        }
        return lines.isEmpty() ? 1 : 0;
    }
}
