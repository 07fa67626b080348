package dev.offstage.sim.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offstage.sim.files.FileError;
import dev.offstage.sim.process.Pipe;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.process.Stdio;
import dev.offstage.sim.shell.Syntax.Job;
import dev.offstage.sim.shell.Syntax.Script;
import dev.offstage.sim.shell.Syntax.Simple;
import dev.offstage.sim.shell.Syntax.Step;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs parsed command lines in one shell process. Commands come from the phone's table, never from the host. */
final class Shell {
    static final String NAME = "/system/bin/sh";

    final Program program;
    /** Those that are not exported. */
    final Map<String, String> variables = new HashMap<>();

    private final Expander expander;
    private int status;

    Shell(Program program) {
        this.program = program;
        expander = new Expander(this, program);
        variables.put("$", String.valueOf(program.pid()));
    }

    /** @param last whether the shell ends after this; as in mksh, a lone command then takes over its process */
    int run(Script script, boolean last) throws Exception {
        for (Job job : script.jobs()) {
            if (job.background()) {
                Stdio detached = program.stdio.withIn(InputStream.nullInputStream());
                Program child = subshell(detached, shell -> shell.run(job, true));
                variables.put("!", String.valueOf(child.pid()));
                status = 0;
            } else {
                run(job, last && script.jobs().size() == 1);
            }
        }
        return status;
    }

    int status() {
        return status;
    }

    String variable(String name) {
        return name.equals("?")
                ? String.valueOf(status)
                : program.environment.getOrDefault(name, variables.getOrDefault(name, ""));
    }

    String capture(Script script) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        status = await(subshell(program.stdio.withOut(output), shell -> shell.run(script, true)));
        return output.toString(UTF_8).replaceAll("\\n+\\z", "");
    }

    private int run(Job job, boolean last) throws Exception {
        for (Step step : job.steps()) {
            boolean skipped = step.operator().equals(status == 0 ? "||" : "&&");
            if (!skipped && !program.isDead()) {
                status = step.pipeline().size() == 1
                        ? run(step.pipeline().get(0), last && job.steps().size() == 1)
                        : runPipeline(step.pipeline());
            }
        }
        return status;
    }

    private int runPipeline(List<Simple> commands) {
        List<Program> stages = new ArrayList<>();
        Pipe previous = null;
        for (Simple command : commands) {
            Pipe next = stages.size() + 1 < commands.size() ? new Pipe() : null;
            Stdio stdio = previous == null ? program.stdio : program.stdio.withIn(previous.source);
            Program stage =
                    subshell(next == null ? stdio : stdio.withOut(next.sink), shell -> shell.run(command, true));
            for (Pipe pipe : new Pipe[] {previous, next}) {
                if (pipe != null) {
                    stage.onDeath(pipe::end);
                }
            }
            stages.add(stage);
            previous = next;
        }
        return await(stages.toArray(Program[]::new));
    }

    private int run(Simple command, boolean last) throws Exception {
        int before = status;
        List<String> argv = expander.arguments(command.words());
        Map<String, String> assigned = new HashMap<>();
        command.assignments().forEach((name, value) -> assigned.put(name, expander.text(value)));
        try (Redirections redirections = new Redirections(program)) {
            Stdio stdio = redirections.apply(command.redirects(), expander);
            if (command.subshell() != null) {
                return await(subshell(stdio, shell -> shell.run(command.subshell(), true)));
            }
            if (argv.isEmpty()) {
                assigned.forEach(this::assign);
                return status == before ? 0 : status;
            }
            if (Builtins.has(argv.get(0))) {
                return Builtins.run(this, new Call(program, argv, stdio));
            }
            boolean exec = argv.get(0).equals("exec");
            if (exec && argv.size() == 1) {
                program.stdio = redirections.keep(stdio);
                return 0;
            }
            Program target = exec || last ? program : program.fork(stdio);
            target.environment.putAll(assigned);
            if (target != program) {
                return await(target.start(self -> self.become(argv)));
            }
            program.stdio = stdio;
            int result = program.become(argv.subList(exec ? 1 : 0, argv.size()));
            program.exit(result);
            return result;
        } catch (FileError error) {
            program.stdio.err().write((NAME + ": " + error.getMessage() + "\n").getBytes(UTF_8));
            return 1;
        }
    }

    private void assign(String name, String value) {
        (program.environment.containsKey(name) ? program.environment : variables).put(name, value);
    }

    private interface Work {
        int run(Shell shell) throws Exception;
    }

    private Program subshell(Stdio stdio, Work work) {
        Shell shell = new Shell(program.fork(stdio));
        shell.variables.putAll(variables);
        shell.status = status;
        return shell.program.start(self -> work.run(shell));
    }

    /** Waits for a foreground job, which is hung up on if the shell dies first. Returns its last member's status. */
    private int await(Program... job) {
        for (Program member : job) {
            program.onDeath(() -> member.signal(Program.SIGHUP));
        }
        int result = 0;
        for (Program member : job) {
            result = member.status().join();
        }
        return result;
    }
}
