package dev.offstage.sim.process;

import static dev.offstage.sim.process.Replaces.Kind.STATIC_FIELD;
import static dev.offstage.sim.process.Replaces.Kind.STATIC_METHOD;

import java.io.FileDescriptor;
import java.io.InputStream;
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
}
