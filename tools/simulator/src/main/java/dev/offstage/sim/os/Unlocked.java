package dev.offstage.sim.os;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** This method of a stand-in waits for an app, so it runs without its service's lock. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Unlocked {}
