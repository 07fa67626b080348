package dev.offstage.sim.shell;

import dev.offstage.sim.files.PhoneFiles;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.shell.Syntax.Literal;
import dev.offstage.sim.shell.Syntax.Part;
import dev.offstage.sim.shell.Syntax.Substitution;
import dev.offstage.sim.shell.Syntax.Variable;
import dev.offstage.sim.shell.Syntax.Word;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns words into arguments: variables, command substitution, field splitting, and `*` and `?` in a file's name. */
record Expander(Shell shell, Program program) {
    /** The word as one string, for an assignment or a redirection. */
    String text(Word word) {
        StringBuilder text = new StringBuilder();
        word.parts().forEach(part -> text.append(value(part)));
        return text.toString();
    }

    List<String> arguments(List<Word> words) throws IOException {
        List<String> arguments = new ArrayList<>();
        for (Word word : words) {
            for (List<Literal> field : split(word)) {
                arguments.addAll(glob(field));
            }
        }
        return arguments;
    }

    private String value(Part part) {
        if (part instanceof Variable variable) {
            return shell.variable(variable.name());
        }
        return part instanceof Substitution command ? shell.capture(command.script()) : ((Literal) part).text();
    }

    private List<List<Literal>> split(Word word) {
        List<List<Literal>> fields = new ArrayList<>(List.of(new ArrayList<>()));
        for (Part part : word.parts()) {
            String[] pieces =
                    part.quoted() ? new String[] {value(part)} : value(part).split("[ \\t\\n]+", -1);
            for (int i = 0; i < pieces.length; i++) {
                if (i > 0) {
                    fields.add(new ArrayList<>());
                }
                if (part.quoted() || !pieces[i].isEmpty()) {
                    fields.get(fields.size() - 1).add(new Literal(pieces[i], part.quoted()));
                }
            }
        }
        fields.removeIf(List::isEmpty);
        return fields;
    }

    private List<String> glob(List<Literal> field) throws IOException {
        String text = text(new Word(List.copyOf(field)));
        if (field.stream().allMatch(piece -> piece.quoted() || !piece.text().matches(".*[*?].*"))) {
            return List.of(text);
        }
        StringBuilder pattern = new StringBuilder();
        for (Literal piece : field) {
            String exact = Pattern.quote(piece.text());
            pattern.append(
                    piece.quoted() ? exact : exact.replace("?", "\\E.\\Q").replace("*", "\\E.*\\Q"));
        }
        String prefix = text.substring(0, text.lastIndexOf('/') + 1);
        String folder = PhoneFiles.resolve(program.directory, prefix);
        PhoneFiles files = program.kernel.files;
        List<String> matches = (files.isDirectory(folder) ? files.list(folder) : List.<String>of())
                .stream()
                        .filter(name -> !name.startsWith(".") || text.startsWith(".", prefix.length()))
                        .map(name -> prefix + name)
                        .filter(Pattern.compile(pattern.toString()).asMatchPredicate())
                        .toList();
        return matches.isEmpty() ? List.of(text) : matches;
    }
}
