package dev.offstage.sim.process;

import java.io.IOException;
import java.io.InputStream;

/** An input stream that is written in terms of blocks rather than single bytes. */
public abstract class BlockInput extends InputStream {
    @Override
    public abstract int read(byte[] buffer, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
}
