package dev.offstage.sim.shell;

import java.util.List;
import java.util.Map;

/** The parts of a parsed command line. */
interface Syntax {
    record Script(List<Job> jobs) {}

    /** Pipelines joined by `&&` and `||`. */
    record Job(List<Step> steps, boolean background) {}

    /** A pipeline, with the operator before it, or "" for the first. */
    record Step(String operator, List<Simple> pipeline) {}

    /** A command, or a script in parentheses if {@code subshell} is not null. */
    record Simple(Map<String, Word> assignments, List<Word> words, List<Redirect> redirects, Script subshell) {}

    record Redirect(int descriptor, String operator, Word target) {}

    record Word(List<Part> parts) {}

    sealed interface Part {
        boolean quoted();
    }

    record Literal(String text, boolean quoted) implements Part {}

    record Variable(String name, boolean quoted) implements Part {}

    record Substitution(Script script, boolean quoted) implements Part {}
}
