package dev.offstage.sim.os;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Further binder methods that this method of a stand-in answers: other versions' names, or variants. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Also {
    String[] value();
}
