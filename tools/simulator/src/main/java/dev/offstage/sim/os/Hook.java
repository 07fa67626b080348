package dev.offstage.sim.os;

/** Answers a call. Null stands for zero or false where the method returns a primitive. */
public interface Hook {
    Object answer(Call call) throws Throwable;
}
