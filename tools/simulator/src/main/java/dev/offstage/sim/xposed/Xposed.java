package dev.offstage.sim.xposed;

import android.view.KeyEvent;
import com.google.common.io.Resources;
import de.robv.android.xposed.IXposedHookLoadPackage;
import de.robv.android.xposed.XposedBridge;
import de.robv.android.xposed.callbacks.XC_LoadPackage.LoadPackageParam;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.InstalledApp;
import java.nio.charset.StandardCharsets;
import org.robolectric.util.Util;

/**
 * Stands in for LSPosed in system_server. A module finds its targets in Android's real classes, but only the display
 * service runs: for the other targets, the stand-ins call the hook around their own decision.
 */
public final class Xposed {
    private static final int PASS_TO_USER = 1;

    private Xposed() {}

    /** Robolectric can hook a method only before it first runs. */
    public static void install() {
        Hooks.on(
                "com.android.server.display.LogicalDisplayMapper",
                "assignDisplayGroupLocked",
                call -> XposedBridge.call(call.name, call::proceed, call.arguments));
    }

    public static void load(InstalledApp module) {
        try {
            ClassLoader loader = module.code.get();
            String entry = Resources.toString(loader.getResource("assets/xposed_init"), StandardCharsets.UTF_8);
            ((IXposedHookLoadPackage) Reflect.create(loader.loadClass(entry.trim())))
                    .handleLoadPackage(new LoadPackageParam());
        } catch (Throwable error) {
            throw Util.sneakyThrow(error);
        }
    }

    /** Presses a hardware key as far as the window policy, and says whether an app would get it. */
    public static String press(int code) {
        boolean passed = false;
        for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
            int result =
                    XposedBridge.call("interceptKeyBeforeQueueing", () -> PASS_TO_USER, new KeyEvent(action, code), 0);
            passed |= result == PASS_TO_USER;
        }
        return passed ? "passed\n" : "swallowed\n";
    }
}
