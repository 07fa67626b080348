package dev.offstage.sim.process;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** A command of the simulated phone, as Runtime.exec returns it. */
final class ChildProcess extends Process {
    private final Pipe in = new Pipe();
    private final Pipe out = new Pipe();
    private final Pipe err = new Pipe();
    private final Program child;

    ChildProcess(Program parent, List<String> command, boolean mergeErrors) {
        child = parent.fork(new Stdio(in.source, out.sink, mergeErrors ? out.sink : err.sink));
        Runnable endPipes = () -> List.of(in, out, err).forEach(Pipe::end);
        child.onDeath(endPipes);
        parent.onDeath(endPipes);
        child.start(self -> self.become(command));
    }

    @Override
    public OutputStream getOutputStream() {
        return in.sink;
    }

    @Override
    public InputStream getInputStream() {
        return out.source;
    }

    @Override
    public InputStream getErrorStream() {
        return err.source;
    }

    @Override
    public int waitFor() {
        return child.status().join();
    }

    @Override
    public int exitValue() {
        if (!child.status().isDone()) {
            throw new IllegalThreadStateException("process hasn't exited");
        }
        return waitFor();
    }

    @Override
    public void destroy() {
        child.signal(Program.SIGTERM);
    }
}
