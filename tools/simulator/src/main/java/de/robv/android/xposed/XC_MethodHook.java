package de.robv.android.xposed;

public abstract class XC_MethodHook {
    protected void beforeHookedMethod(MethodHookParam call) throws Throwable {}

    protected void afterHookedMethod(MethodHookParam call) throws Throwable {}

    public static final class MethodHookParam {
        public Object[] args;
        boolean hasResult;
        private Object result;

        public Object getResult() {
            return result;
        }

        /** Before the method, this also keeps it from running. */
        public void setResult(Object value) {
            result = value;
            hasResult = true;
        }
    }

    public class Unhook {}
}
