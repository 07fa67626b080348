package dev.offstage.sim.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.ClassVisitor;

/** Loads one run of a program: fresh statics, and code that acts on its own process rather than on the JVM. */
public final class ProgramLoader extends DexLoader implements Supplier<Vm> {
    static {
        registerAsParallelCapable();
    }

    private final Vm vm;

    ProgramLoader(List<Path> classPath, Vm vm) {
        super(classPath, Vm.class.getClassLoader());
        this.vm = vm;
        try (InputStream in = Own.class.getResourceAsStream("Own.class")) {
            byte[] bytes = in.readAllBytes();
            defineClass(Own.class.getName(), bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Vm get() {
        return vm;
    }

    @Override
    ClassVisitor rewrite(ClassVisitor writer) {
        return new KillChecks(new Redirector(new Constructors(writer)));
    }
}
