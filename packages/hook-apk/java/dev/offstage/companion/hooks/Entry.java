package dev.offstage.companion.hooks;

import android.os.Build;
import android.os.SystemProperties;
import de.robv.android.xposed.IXposedHookLoadPackage;
import de.robv.android.xposed.XposedBridge;
import de.robv.android.xposed.callbacks.XC_LoadPackage.LoadPackageParam;

/** What LSPosed loads. Each hook stands alone, and one that cannot be placed is only reported. */
public final class Entry implements IXposedHookLoadPackage {
    private interface Placement {
        /** Returns false when this phone has no use for the hook. */
        boolean place() throws Exception;
    }

    @Override
    public void handleLoadPackage(LoadPackageParam loaded) {
        // The system's dialogs have the same package name, in a process of their own.
        if (!"android".equals(loaded.packageName) || !"android".equals(loaded.processName)) {
            return;
        }
        Reflect.loader = loaded.classLoader;
        place("launch", DisplayHooks::allowLaunches);
        place("keyboard", DisplayHooks::confineKeyboard);
        place("power", () -> Build.VERSION.SDK_INT >= 36 && DisplayHooks.separatePowerGroup());
        place("key", ConsoleKey::hookChosenKey);
        place("button", ConsoleKey::hookActionButton);
    }

    private static void place(String name, Placement placement) {
        try {
            report(name, placement.place() ? "on" : "unneeded", null);
        } catch (Throwable error) {
            report(name, "missing", error);
        }
    }

    /** `vd doctor` reads these properties. They last until the next boot, as the hooks do. */
    static void report(String name, String state, Throwable error) {
        try {
            if (error != null) {
                XposedBridge.log(error);
            }
            SystemProperties.set("sys.offstage.hook." + name, state);
        } catch (RuntimeException refused) {
            XposedBridge.log(refused);
        }
    }
}
