package dev.offstage.sim.process;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A program's FileInputStream: on a file of the phone, or on its standard input, which has no real descriptor. */
public class ProgramInput extends FileInputStream {
    private final InputStream standard;

    public ProgramInput(String path, Vm vm) throws IOException {
        this(new File(path), vm);
    }

    public ProgramInput(File file, Vm vm) throws IOException {
        super(FileCalls.onHost(file.getPath(), vm));
        standard = null;
    }

    public ProgramInput(FileDescriptor descriptor, Vm vm) {
        super(descriptor);
        standard = descriptor == vm.stdin ? vm.program.stdio.in() : null;
    }

    @Override
    public int read() throws IOException {
        return standard == null ? super.read() : standard.read();
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        return standard == null ? super.read(buffer) : standard.read(buffer);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return standard == null ? super.read(buffer, offset, length) : standard.read(buffer, offset, length);
    }

    @Override
    public long skip(long count) throws IOException {
        return standard == null ? super.skip(count) : standard.skip(count);
    }

    @Override
    public int available() throws IOException {
        return standard == null ? super.available() : standard.available();
    }
}
