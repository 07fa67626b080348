package dev.offstage.sim.process;

import java.util.function.Supplier;

/** Each program's loader defines its own copy of this class, so that rewritten code finds its VM in a constant. */
public final class Own {
    public static final Vm VM = (Vm) ((Supplier<?>) Own.class.getClassLoader()).get();

    private Own() {}

    public static boolean isDead() {
        return VM.isDead();
    }

    public static void checkpoint() {
        VM.checkpoint();
    }
}
