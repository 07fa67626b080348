package dev.offstage.sim.process;

import java.io.InputStream;
import java.io.OutputStream;

/** A process's three standard streams. */
public record Stdio(InputStream in, OutputStream out, OutputStream err) {
    public Stdio withIn(InputStream stream) {
        return new Stdio(stream, out, err);
    }

    public Stdio withOut(OutputStream stream) {
        return new Stdio(in, stream, err);
    }

    public Stdio withErr(OutputStream stream) {
        return new Stdio(in, out, stream);
    }
}
