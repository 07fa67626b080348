package dev.offstage.sim.process;

import static dev.offstage.sim.process.Replaces.Kind.CONSTRUCTOR;
import static dev.offstage.sim.process.Replaces.Kind.STATIC_FIELD;
import static dev.offstage.sim.process.Replaces.Kind.STATIC_METHOD;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** A program's standard streams. */
public final class StreamCalls {
    private StreamCalls() {}

    @Replaces(value = System.class, kind = STATIC_FIELD, name = "in")
    public static InputStream systemIn(Vm vm) {
        return vm.in;
    }

    @Replaces(value = System.class, kind = STATIC_FIELD, name = "out")
    public static PrintStream systemOut(Vm vm) {
        return vm.out;
    }

    @Replaces(value = System.class, kind = STATIC_FIELD, name = "err")
    public static PrintStream systemErr(Vm vm) {
        return vm.err;
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static void setIn(InputStream stream, Vm vm) {
        vm.in = stream;
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static void setOut(PrintStream stream, Vm vm) {
        vm.out = stream;
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static void setErr(PrintStream stream, Vm vm) {
        vm.err = stream;
    }

    @Replaces(Throwable.class)
    public static void printStackTrace(Throwable error, Vm vm) {
        error.printStackTrace(vm.err);
    }

    @Replaces(value = FileDescriptor.class, kind = STATIC_FIELD)
    public static FileDescriptor in(Vm vm) {
        return vm.stdin;
    }

    @Replaces(value = FileDescriptor.class, kind = STATIC_FIELD)
    public static FileDescriptor out(Vm vm) {
        return vm.stdout;
    }

    @Replaces(value = FileDescriptor.class, kind = STATIC_FIELD)
    public static FileDescriptor err(Vm vm) {
        return vm.stderr;
    }

    @Replaces(value = FileInputStream.class, kind = CONSTRUCTOR)
    public static FileInputStream reading(FileDescriptor descriptor, Vm vm) {
        return descriptor == vm.stdin ? new Input(vm.program.stdio.in()) : new FileInputStream(descriptor);
    }

    @Replaces(value = FileOutputStream.class, kind = CONSTRUCTOR)
    public static FileOutputStream writing(FileDescriptor descriptor, Vm vm) {
        if (descriptor == vm.stdout) {
            return new Output(vm.program.stdio.out());
        }
        return descriptor == vm.stderr ? new Output(vm.program.stdio.err()) : new FileOutputStream(descriptor);
    }

    private static final class Input extends FileInputStream {
        private final InputStream source;

        Input(InputStream source) {
            super(new FileDescriptor());
            this.source = source;
        }

        @Override
        public int read() throws IOException {
            return source.read();
        }

        @Override
        public int read(byte[] buffer) throws IOException {
            return source.read(buffer);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return source.read(buffer, offset, length);
        }

        @Override
        public long skip(long count) throws IOException {
            return source.skip(count);
        }

        @Override
        public int available() throws IOException {
            return source.available();
        }
    }

    private static final class Output extends FileOutputStream {
        private final OutputStream sink;

        Output(OutputStream sink) {
            super(new FileDescriptor());
            this.sink = sink;
        }

        @Override
        public void write(int value) throws IOException {
            sink.write(value);
        }

        @Override
        public void write(byte[] buffer) throws IOException {
            sink.write(buffer);
        }

        @Override
        public void write(byte[] buffer, int offset, int length) throws IOException {
            sink.write(buffer, offset, length);
        }
    }
}
