package de.robv.android.xposed;

import android.util.Log;
import java.lang.reflect.Member;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.robolectric.util.Util;

public final class XposedBridge {
    private static final Map<String, XC_MethodHook> HOOKS = new ConcurrentHashMap<>();

    private XposedBridge() {}

    public interface Original {
        Object run() throws Throwable;
    }

    public static XC_MethodHook.Unhook hookMethod(Member target, XC_MethodHook hook) {
        HOOKS.put(target.getName(), hook);
        return hook.new Unhook();
    }

    public static void log(Throwable error) {
        Log.e("LSPosed-Bridge", "A module logged an error", error);
    }

    /** Not Xposed's: runs a method of system_server, or its stand-in, inside the hook that a module put on it. */
    @SuppressWarnings("unchecked")
    public static <T> T call(String method, Original original, Object... arguments) {
        XC_MethodHook hook = HOOKS.get(method);
        try {
            if (hook == null) return (T) original.run();
            XC_MethodHook.MethodHookParam call = new XC_MethodHook.MethodHookParam();
            call.args = arguments;
            hook.beforeHookedMethod(call);
            if (!call.hasResult) call.setResult(original.run());
            hook.afterHookedMethod(call);
            return (T) call.getResult();
        } catch (Throwable error) {
            throw Util.sneakyThrow(error);
        }
    }
}
