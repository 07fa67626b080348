package dev.offstage.sim.shell;

import dev.offstage.sim.shell.Syntax.Job;
import dev.offstage.sim.shell.Syntax.Literal;
import dev.offstage.sim.shell.Syntax.Part;
import dev.offstage.sim.shell.Syntax.Redirect;
import dev.offstage.sim.shell.Syntax.Script;
import dev.offstage.sim.shell.Syntax.Simple;
import dev.offstage.sim.shell.Syntax.Step;
import dev.offstage.sim.shell.Syntax.Substitution;
import dev.offstage.sim.shell.Syntax.Variable;
import dev.offstage.sim.shell.Syntax.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses POSIX shell without its keywords, functions and here-documents. */
final class Parser {
    private static final Pattern BLANKS = Pattern.compile("(?:[ \\t]|\\\\\\n)*+(?:#[^\\n]*)?");
    private static final Pattern BLANK_LINES = Pattern.compile("(?:[ \\t\\n]|#[^\\n]*)*+");
    private static final Pattern SEPARATOR = Pattern.compile("[;&\\n]");
    private static final Pattern AND_OR = Pattern.compile("&&|\\|\\|");
    private static final Pattern PIPE = Pattern.compile("\\|(?!\\|)");
    private static final Pattern REDIRECT = Pattern.compile("([012]?)(>>|>&|>|<)");
    private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_]\\w*)=");
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:([A-Za-z_]\\w*|[\\d?$!])|\\{(\\w+)})");
    private static final Pattern SINGLE_QUOTED = Pattern.compile("'([^']*)'");
    private static final Pattern BACKQUOTED = Pattern.compile("`([^`]*)`");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(.)");
    private static final Pattern ESCAPE_IN_QUOTES = Pattern.compile("\\\\([$`\"\\\\\\n])");
    private static final Pattern PLAIN = Pattern.compile("[^ \\t\\n;&|<>()'\"\\\\$`]+|\\$(?!\\{)|\\\\\\z");
    private static final Pattern PLAIN_IN_QUOTES = Pattern.compile("[^\"\\\\$`]+|\\$(?!\\{)|\\\\");

    private final String text;
    private int at;
    private Matcher match;

    private Parser(String text) {
        this.text = text;
    }

    static Script parse(String text) {
        Parser parser = new Parser(text);
        Script script = parser.script();
        if (parser.at < text.length()) {
            throw parser.unexpected();
        }
        return script;
    }

    private Script script() {
        List<Job> jobs = new ArrayList<>();
        while (take(BLANK_LINES) && at < text.length() && text.charAt(at) != ')') {
            List<Step> steps = new ArrayList<>(List.of(new Step("", pipeline())));
            while (take(AND_OR)) {
                steps.add(new Step(match.group(), pipeline()));
            }
            jobs.add(new Job(steps, take(SEPARATOR) && match.group().equals("&")));
        }
        return new Script(jobs);
    }

    private List<Simple> pipeline() {
        List<Simple> commands = new ArrayList<>();
        do {
            take(BLANK_LINES);
            commands.add(simple());
        } while (take(PIPE));
        return commands;
    }

    private Simple simple() {
        int start = at;
        Script subshell = take("(") ? closed(script(), ")") : null;
        Map<String, Word> assignments = new LinkedHashMap<>();
        List<Word> words = new ArrayList<>();
        List<Redirect> redirects = new ArrayList<>();
        while (take(BLANKS)) {
            if (take(REDIRECT)) {
                redirects.add(redirect(match.group(1), match.group(2)));
            } else if (words.isEmpty() && take(ASSIGNMENT)) {
                assignments.put(match.group(1), word());
            } else {
                Word word = word();
                if (word.parts().isEmpty()) {
                    break;
                }
                words.add(word);
            }
        }
        if (at == start || text.startsWith("(", at) || subshell != null && !words.isEmpty()) {
            throw unexpected();
        }
        return new Simple(assignments, words, redirects, subshell);
    }

    private Redirect redirect(String descriptor, String operator) {
        take(BLANKS);
        Word target = word();
        if (target.parts().isEmpty()) {
            throw unexpected();
        }
        int implied = operator.equals("<") ? 0 : 1;
        return new Redirect(descriptor.isEmpty() ? implied : Integer.parseInt(descriptor), operator, target);
    }

    private Word word() {
        List<Part> parts = new ArrayList<>();
        while (true) {
            if (take(SINGLE_QUOTED)) {
                parts.add(new Literal(match.group(1), true));
            } else if (take("\"")) {
                parts.add(new Literal("", true));
                while (!take("\"")) {
                    if (!takePart(parts, true)) {
                        throw unexpected();
                    }
                }
            } else if (!takePart(parts, false)) {
                return new Word(parts);
            }
        }
    }

    private boolean takePart(List<Part> parts, boolean quoted) {
        if (take("$(")) {
            return parts.add(new Substitution(closed(script(), ")"), quoted));
        }
        if (take(BACKQUOTED)) {
            return parts.add(new Substitution(parse(match.group(1)), quoted));
        }
        if (take(VARIABLE)) {
            return parts.add(new Variable(match.group(match.group(1) == null ? 2 : 1), quoted));
        }
        if (take(quoted ? ESCAPE_IN_QUOTES : ESCAPE)) {
            return match.group(1).equals("\n") || parts.add(new Literal(match.group(1), true));
        }
        return take(quoted ? PLAIN_IN_QUOTES : PLAIN) && parts.add(new Literal(match.group(), quoted));
    }

    private Script closed(Script script, String closer) {
        if (!take(closer)) {
            throw unexpected();
        }
        return script;
    }

    private boolean take(String token) {
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private boolean take(Pattern token) {
        match = token.matcher(text).region(at, text.length());
        boolean found = match.lookingAt();
        at = found ? match.end() : at;
        return found;
    }

    private CommandError unexpected() {
        return new CommandError(
                "syntax error: unexpected " + (at < text.length() ? "'" + text.charAt(at) + "'" : "end"));
    }
}
