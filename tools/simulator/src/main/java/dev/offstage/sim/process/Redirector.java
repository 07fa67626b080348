package dev.offstage.sim.process;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Sends a program's uses of the JDK's process-wide members to the methods marked {@link Replaces}. */
final class Redirector extends ClassVisitor {
    private static final Map<String, Method> REPLACEMENTS = Stream.of(
                    ProcessCalls.class, StreamCalls.class, FileCalls.class, SocketCalls.class)
            .flatMap(calls -> Arrays.stream(calls.getMethods()))
            .filter(method -> method.isAnnotationPresent(Replaces.class))
            .collect(Collectors.toMap(Redirector::replacedMember, method -> method));

    private String superclass;

    Redirector(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    private static String replacedMember(Method method) {
        Replaces replaces = method.getAnnotation(Replaces.class);
        Type[] all = Type.getArgumentTypes(method);
        Type[] own = Arrays.copyOfRange(all, replaces.kind() == Replaces.Kind.METHOD ? 1 : 0, all.length - 1);
        return Type.getInternalName(replaces.value()) + "."
                + switch (replaces.kind()) {
                    case STATIC_FIELD -> replaces.name().isEmpty() ? method.getName() : replaces.name();
                    case CONSTRUCTOR -> "<init>" + Type.getMethodDescriptor(Type.VOID_TYPE, own);
                    default -> method.getName() + Type.getMethodDescriptor(Type.getReturnType(method), own);
                };
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        superclass = parent;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
            @Override
            public void visitFieldInsn(int opcode, String owner, String field, String type) {
                Method replacement = REPLACEMENTS.get(owner + "." + field);
                if (replacement == null) {
                    super.visitFieldInsn(opcode, owner, field, type);
                } else {
                    call(mv, replacement);
                }
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                // A call names the receiver's static type, which for this method is any exception class.
                boolean printsTrace = method.equals("printStackTrace") && opcode == Opcodes.INVOKEVIRTUAL;
                Method replacement =
                        REPLACEMENTS.get((printsTrace ? "java/lang/Throwable" : owner) + "." + method + type);
                boolean constructs = method.equals("<init>");
                if (replacement == null || constructs && name.equals("<init>") && owner.equals(superclass)) {
                    super.visitMethodInsn(opcode, owner, method, type, isInterface);
                    return;
                }
                call(mv, replacement);
                if (constructs) {
                    // Drops the two references to the blank object that NEW and DUP left under the result.
                    super.visitInsn(Opcodes.DUP_X2);
                    super.visitInsn(Opcodes.POP);
                    super.visitInsn(Opcodes.POP2);
                }
            }
        };
    }

    private static void call(MethodVisitor code, Method replacement) {
        code.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(Own.class), "VM", Type.getDescriptor(Vm.class));
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(replacement.getDeclaringClass()),
                replacement.getName(),
                Type.getMethodDescriptor(replacement),
                false);
    }
}
