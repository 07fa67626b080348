package dev.offstage.sim.process;

import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes the files, streams and server sockets that a program constructs those of the phone. */
final class Constructors extends ClassVisitor {
    /** Each has the constructors of its superclass, with the program's {@link Vm} as a last parameter. */
    private static final Map<String, String> SUBCLASSES = Map.of(
            "java/io/FileInputStream", Type.getInternalName(ProgramInput.class),
            "java/io/FileOutputStream", Type.getInternalName(ProgramOutput.class),
            "java/net/ServerSocket", Type.getInternalName(ProgramServerSocket.class));

    /** A constructor that takes a path and at most one more parameter. */
    private static final Pattern TAKES_PATH = Pattern.compile(
            "java/(?:io/(?:File\\w*|RandomAccessFile|PrintWriter|PrintStream)(?<!Exception)|util/zip/ZipFile)"
                    + "\\(Ljava/lang/String;(Z|L[^;]+;)?\\)V");

    Constructors(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        super.visit(version, access, name, signature, SUBCLASSES.getOrDefault(parent, parent), interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
            @Override
            public void visitTypeInsn(int opcode, String type) {
                super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? SUBCLASSES.getOrDefault(type, type) : type);
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                boolean constructs = method.equals("<init>");
                if (constructs && SUBCLASSES.containsKey(owner)) {
                    Redirector.pushVm(mv);
                    String withVm = type.replace(")", Type.getDescriptor(Vm.class) + ")");
                    super.visitMethodInsn(opcode, SUBCLASSES.get(owner), method, withVm, false);
                    return;
                }
                if (constructs && TAKES_PATH.matcher(owner + type).matches()) {
                    mapPath(mv, Type.getArgumentCount(type) == 2);
                }
                super.visitMethodInsn(opcode, owner, method, type, isInterface);
            }
        };
    }

    private static void mapPath(MethodVisitor code, boolean underAnother) {
        int reach = underAnother ? Opcodes.SWAP : Opcodes.NOP;
        Type string = Type.getType(String.class);
        code.visitInsn(reach);
        Redirector.pushVm(code);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(FileCalls.class),
                "onHost",
                Type.getMethodDescriptor(string, string, Type.getType(Vm.class)),
                false);
        code.visitInsn(reach);
    }
}
