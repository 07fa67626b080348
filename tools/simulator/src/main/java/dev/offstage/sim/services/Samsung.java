package dev.offstage.sim.services;

import android.app.ActivityThread;
import android.content.ClipboardManager;
import android.content.Context;
import android.hardware.display.DisplayManagerGlobal;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.Permissions;

/** Samsung's changes to the framework that have broken programs run from the shell. */
public final class Samsung {
    private static final String SEM_CLIPBOARD = "semclipboard";

    /** The manager that Samsung's ClipboardManager goes through. It keeps the context that first asked for it. */
    public static final class SemClipboardManager {
        private Context mContext;
    }

    private Samsung() {}

    public static void install(Permissions permissions) {
        // https://github.com/Genymobile/scrcpy/issues/4467
        Hooks.on(DisplayManagerGlobal.class, "getDisplayInfo", call -> {
            ActivityThread thread = ActivityThread.currentActivityThread();
            if (call.caller.isProgram() && thread != null) thread.getConfiguration();
            return call.proceed();
        });
        // https://github.com/Genymobile/scrcpy/issues/6224
        Hooks.on("android.app.ContextImpl", "getSystemService", call -> {
            if (!SEM_CLIPBOARD.equals(call.arguments[0])) return call.proceed();
            return call.caller.singleton(SemClipboardManager.class, () -> {
                SemClipboardManager manager = new SemClipboardManager();
                manager.mContext = (Context) call.self;
                return manager;
            });
        });
        Hooks.on(ClipboardManager.class, "setPrimaryClip", call -> {
            Context context = Reflect.get(call.self, "mContext");
            SemClipboardManager manager = (SemClipboardManager) context.getSystemService(SEM_CLIPBOARD);
            permissions.enforcePackage(call.caller, manager.mContext.getOpPackageName());
            return call.proceed();
        });
    }
}
