package de.robv.android.xposed;

import java.lang.reflect.Member;

/** This folder declares the part of Xposed's API 82 that the hooks use. LSPosed supplies it, so none is in the APK. */
public final class XposedBridge {
    public static native XC_MethodHook.Unhook hookMethod(Member target, XC_MethodHook hook);

    public static native void log(Throwable error);
}
