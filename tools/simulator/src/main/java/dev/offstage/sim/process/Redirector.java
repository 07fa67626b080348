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
                    ProcessCalls.class, StreamCalls.class, FileCalls.class)
            .flatMap(calls -> Arrays.stream(calls.getMethods()))
            .filter(method -> method.isAnnotationPresent(Replaces.class))
            .collect(Collectors.toMap(Redirector::replacedMember, method -> method));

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
                    default -> method.getName() + Type.getMethodDescriptor(Type.getReturnType(method), own);
                };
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
                if (replacement == null) {
                    super.visitMethodInsn(opcode, owner, method, type, isInterface);
                } else {
                    call(mv, replacement);
                }
            }
        };
    }

    static void pushVm(MethodVisitor code) {
        code.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(Own.class), "VM", Type.getDescriptor(Vm.class));
    }

    private static void call(MethodVisitor code, Method replacement) {
        pushVm(code);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(replacement.getDeclaringClass()),
                replacement.getName(),
                Type.getMethodDescriptor(replacement),
                false);
    }
}
