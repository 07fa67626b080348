package dev.offstage.sim.process;

import java.io.IOException;
import java.io.InputStream;

/** An input stream that is written in terms of blocks rather than single bytes. */
public abstract class BlockInput extends InputStream {
    /** Waits for at least one byte, or returns -1 at the end. */
    protected abstract int fill(byte[] buffer, int offset, int length) throws IOException;

    /** The JDK's readNBytes ends with a read of nothing, which must not wait. */
    @Override
    public final int read(byte[] buffer, int offset, int length) throws IOException {
        return length == 0 ? 0 : fill(buffer, offset, length);
    }

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
}
