package dev.offstage.sim.app;

import android.app.ActivityThread;
import android.app.Application;
import android.compat.Compatibility;
import dev.offstage.sim.os.Hooks;
import java.util.Map;

/** Behaviour that Android switches on by an app's target SDK. A change that is not listed here is off. */
public final class CompatChanges {
    private static final Map<Long, Integer> SINCE_TARGET = Map.of(
            147798919L, 30, // CHANGE_TEXT_TOASTS_IN_THE_SYSTEM
            309578419L, 35); // ENFORCE_EDGE_TO_EDGE

    private CompatChanges() {}

    public static void install() {
        Hooks.on(Compatibility.class, "isChangeEnabled", call -> {
            Integer since = SINCE_TARGET.get(call.get(long.class));
            Application app = ActivityThread.currentApplication();
            return since != null && app != null && app.getApplicationInfo().targetSdkVersion >= since;
        });
    }
}
