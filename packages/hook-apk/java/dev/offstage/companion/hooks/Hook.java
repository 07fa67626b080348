package dev.offstage.companion.hooks;

import de.robv.android.xposed.XC_MethodHook;
import de.robv.android.xposed.XposedBridge;
import java.lang.reflect.Method;

/** A hook that cannot take system_server down: at its first error it is reported, and does nothing from then on. */
final class Hook extends XC_MethodHook {
    private final String name;
    private final boolean before;
    private final Body body;
    private volatile boolean broken;

    interface Body {
        void run(MethodHookParam call) throws Exception;
    }

    private Hook(String name, boolean before, Body body) {
        this.name = name;
        this.before = before;
        this.body = body;
    }

    static void before(String name, Method target, Body body) {
        XposedBridge.hookMethod(target, new Hook(name, true, body));
    }

    static void after(String name, Method target, Body body) {
        XposedBridge.hookMethod(target, new Hook(name, false, body));
    }

    @Override
    protected void beforeHookedMethod(MethodHookParam call) {
        if (before) {
            guarded(call);
        }
    }

    @Override
    protected void afterHookedMethod(MethodHookParam call) {
        if (!before) {
            guarded(call);
        }
    }

    private void guarded(MethodHookParam call) {
        try {
            if (!broken) {
                body.run(call);
            }
        } catch (Throwable error) {
            broken = true;
            Entry.report(name, "failed", error);
        }
    }
}
