package de.robv.android.xposed;

import de.robv.android.xposed.callbacks.XC_LoadPackage.LoadPackageParam;

/** This package is the simulator's working copy of Xposed's API, as LSPosed gives it to a module. */
public interface IXposedHookLoadPackage {
    void handleLoadPackage(LoadPackageParam process) throws Throwable;
}
