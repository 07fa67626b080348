package de.robv.android.xposed;

public abstract class XC_MethodHook {
    protected native void beforeHookedMethod(MethodHookParam call) throws Throwable;

    protected native void afterHookedMethod(MethodHookParam call) throws Throwable;

    public static final class MethodHookParam {
        public Object[] args;

        public native Object getResult();

        public native void setResult(Object result);
    }

    public class Unhook {}
}
