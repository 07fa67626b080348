package dev.offstage.sim.os;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Binder methods that a stand-in knows and that have no effect here. They return zero, null or nothing. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Ignores {
    String[] value();
}
