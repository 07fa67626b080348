package dev.offstage.sim.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Loads dex code, which sees Android's boot classes, Xposed's and its own, never the simulator's libraries.
 * The JVM must run without its verifier: as on ART, a missing class then fails only where it is used.
 */
public class DexLoader extends URLClassLoader {
    private static final Pattern BOOT = Pattern.compile("(java|javax|jdk|sun|android|com\\.android|dalvik|libcore"
            + "|org\\.(json|w3c|xml|xmlpull|apache\\.http)|de\\.robv|dev\\.offstage\\.sim)\\..*");
    private static final int MAJOR_VERSION_AT = 7;
    private static final Map<String, Boolean> BOOT_INTERFACES = new ConcurrentHashMap<>();

    static {
        registerAsParallelCapable();
    }

    private final List<DexFile> files = new ArrayList<>();

    public DexLoader(List<Path> classPath, ClassLoader parent) {
        super("dex", new URL[0], parent);
        try {
            for (Path file : classPath) {
                files.add(DexFile.open(file));
                addURL(file.toUri().toURL());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lets a subclass change each class on its way to the writer. */
    ClassVisitor rewrite(ClassVisitor writer) {
        return writer;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            // Old support libraries live under android.* too, but in the app.
            if (BOOT.matcher(name).matches() && !name.startsWith("android.support.")) {
                try {
                    return getParent().loadClass(name);
                } catch (ClassNotFoundException e) {
                    return findClass(name);
                }
            }
            return findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String internalName = name.replace('.', '/');
        DexFile file = fileOf(internalName);
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            new ClassReader(file.classFile(internalName)).accept(new InterfaceCalls(rewrite(writer)), 0);
            byte[] bytes = writer.toByteArray();
            // Interfaces' own methods need Java 8. Told so, ASM would size each stack by frames that are not there.
            bytes[MAJOR_VERSION_AT] = Opcodes.V1_8;
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private DexFile fileOf(String internalName) {
        return files.stream().filter(file -> file.has(internalName)).findFirst().orElse(null);
    }

    private boolean isInterface(String internalName) {
        DexFile file = fileOf(internalName);
        return file != null
                ? (file.access(internalName) & Opcodes.ACC_INTERFACE) != 0
                : BOOT_INTERFACES.computeIfAbsent(internalName, this::isBootInterface);
    }

    private boolean isBootInterface(String internalName) {
        try (InputStream in = getParent().getResourceAsStream(internalName + ".class")) {
            return in != null && (new ClassReader(in).getAccess() & Opcodes.ACC_INTERFACE) != 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Dex does not say whether a static or super call goes to an interface; a class file must. */
    private final class InterfaceCalls extends ClassVisitor {
        InterfaceCalls(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String desc, String signature, String[] thrown) {
            return new MethodVisitor(api, super.visitMethod(access, name, desc, signature, thrown)) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                    boolean unknown = opcode == Opcodes.INVOKESTATIC
                            || opcode == Opcodes.INVOKESPECIAL && !method.equals("<init>");
                    super.visitMethodInsn(opcode, owner, method, type, unknown ? isInterface(owner) : isInterface);
                }
            };
        }
    }
}
