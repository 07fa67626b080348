package dev.offstage.sim.process;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A program's FileOutputStream: on a file of the phone, or on a standard stream, which has no real descriptor. */
public class ProgramOutput extends FileOutputStream {
    private final OutputStream standard;

    public ProgramOutput(String path, Vm vm) throws IOException {
        this(path, false, vm);
    }

    public ProgramOutput(File file, Vm vm) throws IOException {
        this(file, false, vm);
    }

    public ProgramOutput(File file, boolean append, Vm vm) throws IOException {
        this(file.getPath(), append, vm);
    }

    public ProgramOutput(String path, boolean append, Vm vm) throws IOException {
        super(FileCalls.onHost(path, vm), append);
        standard = null;
    }

    public ProgramOutput(FileDescriptor descriptor, Vm vm) {
        super(descriptor);
        Stdio stdio = vm.program.stdio;
        standard = descriptor == vm.stdout ? stdio.out() : descriptor == vm.stderr ? stdio.err() : null;
    }

    @Override
    public void write(int value) throws IOException {
        put(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] buffer) throws IOException {
        put(buffer, 0, buffer.length);
    }

    @Override
    public void write(byte[] buffer, int offset, int length) throws IOException {
        put(buffer, offset, length);
    }

    private void put(byte[] buffer, int offset, int length) throws IOException {
        if (standard == null) {
            super.write(buffer, offset, length);
        } else {
            standard.write(buffer, offset, length);
        }
    }
}
