package de.robv.android.xposed.callbacks;

public abstract class XC_LoadPackage {
    /** Always system_server's. */
    public static final class LoadPackageParam {
        public String packageName = "android";
        public String processName = "android";
        public ClassLoader classLoader = LoadPackageParam.class.getClassLoader();
    }
}
