package dev.offstage.sim.shell;

import com.google.common.io.Closer;
import dev.offstage.sim.files.FileError;
import dev.offstage.sim.files.PhoneFiles;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.process.Stdio;
import dev.offstage.sim.shell.Syntax.Redirect;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The files that one command's redirections hold open. */
final class Redirections implements AutoCloseable {
    private final Program program;
    private Closer opened = Closer.create();

    Redirections(Program program) {
        this.program = program;
    }

    Stdio apply(List<Redirect> redirects, Expander expander) throws IOException {
        Stdio stdio = program.stdio;
        for (Redirect redirect : redirects) {
            String target = expander.text(redirect.target());
            String path = PhoneFiles.resolve(program.directory, target);
            if (redirect.operator().equals("<")) {
                stdio = stdio.withIn(opened.register(program.kernel.files.read(path)));
                continue;
            }
            OutputStream sink = redirect.operator().equals(">&")
                    ? duplicate(stdio, target)
                    : opened.register(
                            program.kernel.files.write(path, redirect.operator().equals(">>")));
            stdio = redirect.descriptor() == 2 ? stdio.withErr(sink) : stdio.withOut(sink);
        }
        return stdio;
    }

    /** Leaves the files open after the command, for `exec` with no arguments. */
    Stdio keep(Stdio stdio) {
        opened = Closer.create();
        return stdio;
    }

    @Override
    public void close() throws IOException {
        opened.close();
    }

    private static OutputStream duplicate(Stdio stdio, String descriptor) throws FileError {
        return switch (descriptor) {
            case "1" -> stdio.out();
            case "2" -> stdio.err();
            default -> throw new FileError(">&" + descriptor, "bad file descriptor");
        };
    }
}
