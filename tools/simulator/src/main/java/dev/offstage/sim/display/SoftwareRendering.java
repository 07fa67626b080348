package dev.offstage.sim.display;

import dev.offstage.sim.os.Hooks;

/** There is no GPU, so every window takes ViewRootImpl's software path. */
public final class SoftwareRendering {
    private SoftwareRendering() {}

    public static void install() {
        Hooks.skip("android.view.ViewRootImpl", "enableHardwareAcceleration updateBlastSurfaceIfNeeded");
        Hooks.skip("android.graphics.HardwareRenderer", "preload");
        Hooks.skip("android.view.ThreadedRenderer", "initForSystemProcess");
        Hooks.skip("android.os.GraphicsEnvironment", "hintActivityLaunch");
    }
}
