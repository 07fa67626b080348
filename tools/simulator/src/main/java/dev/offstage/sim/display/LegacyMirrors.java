package dev.offstage.sim.display;

import android.os.Binder;
import android.os.Build;
import android.os.IBinder;
import android.view.Surface;
import android.view.SurfaceControl;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.pm.Permissions;

/** The displays that a program makes straight in SurfaceFlinger, as it could up to Android 13. */
public final class LegacyMirrors {
    private LegacyMirrors() {}

    public static void install(Compositor compositor, Permissions permissions) {
        Hooks.on(SurfaceControl.class, "createDisplay", call -> {
            IBinder token = new Binder();
            if (call.caller == AndroidProcess.SYSTEM) return token;
            // Since Android 12 SurfaceFlinger gives the shell no secure display.
            boolean refused = call.get(boolean.class) && Build.VERSION.SDK_INT >= 31;
            if (refused || !permissions.holds(call.caller.uid(), "ACCESS_SURFACE_FLINGER")) return null;
            call.caller.onDeath(() -> compositor.remove(token));
            return token;
        });
        Hooks.on(SurfaceControl.class, "destroyDisplay", call -> {
            compositor.remove(call.get(IBinder.class));
            return null;
        });
        Hooks.on(SurfaceControl.Transaction.class, "setDisplaySurface", call -> {
            compositor.configure(call.get(IBinder.class), output -> output.surface = call.get(Surface.class));
            return call.self;
        });
        Hooks.on(SurfaceControl.Transaction.class, "setDisplayLayerStack", call -> {
            compositor.configure(call.get(IBinder.class), output -> output.layerStack = call.integer(0));
            return call.self;
        });
    }
}
