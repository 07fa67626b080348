package dev.offstage.sim.process;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A JVM cannot kill threads, so a dead program's code is made inert: its methods return at once, and those
 * already running fail before their next call, in catch and finally blocks too.
 */
final class KillChecks extends ClassVisitor {
    private static final String OWN = Type.getInternalName(Own.class);

    KillChecks(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
            @Override
            public void visitCode() {
                super.visitCode();
                if (!name.startsWith("<")) {
                    returnIfDead(mv, Type.getReturnType(descriptor));
                }
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, OWN, "checkpoint", "()V", false);
                super.visitMethodInsn(opcode, owner, method, type, isInterface);
            }
        };
    }

    private static void returnIfDead(MethodVisitor code, Type result) {
        Label alive = new Label();
        code.visitMethodInsn(Opcodes.INVOKESTATIC, OWN, "isDead", "()Z", false);
        code.visitJumpInsn(Opcodes.IFEQ, alive);
        code.visitInsn(
                switch (result.getSort()) {
                    case Type.VOID -> Opcodes.NOP;
                    case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
                    case Type.LONG -> Opcodes.LCONST_0;
                    case Type.FLOAT -> Opcodes.FCONST_0;
                    case Type.DOUBLE -> Opcodes.DCONST_0;
                    default -> Opcodes.ICONST_0;
                });
        code.visitInsn(result.getOpcode(Opcodes.IRETURN));
        code.visitLabel(alive);
    }
}
