package dev.offstage.sim.process;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Marks a static method that a program's code calls instead of a member of the JDK with the same name.
 * It takes the receiver, if any, then the member's own parameters, then the calling program's {@link Vm}.
 */
@Retention(RetentionPolicy.RUNTIME)
@interface Replaces {
    Class<?> value();

    Kind kind() default Kind.METHOD;

    /** The name of a field, where the method cannot have it. */
    String name() default "";

    enum Kind {
        METHOD,
        STATIC_METHOD,
        STATIC_FIELD
    }
}
