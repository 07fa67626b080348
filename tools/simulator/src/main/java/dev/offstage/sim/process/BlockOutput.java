package dev.offstage.sim.process;

import java.io.IOException;
import java.io.OutputStream;

/** An output stream that is written in terms of blocks rather than single bytes. */
public abstract class BlockOutput extends OutputStream {
    @Override
    public abstract void write(byte[] buffer, int offset, int length) throws IOException;

    @Override
    public final void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }
}
