package dev.offstage.sim.os;

/** Unwinds a thread whose process has ended. */
public final class ProcessDeath extends Error {
    public ProcessDeath() {
        super("The process has ended", null, false, false);
    }
}
