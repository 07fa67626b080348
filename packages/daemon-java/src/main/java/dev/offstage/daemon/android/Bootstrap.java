package dev.offstage.daemon.android;

import android.app.ActivityThread;
import android.app.Application;
import android.app.Instrumentation;
import android.content.Context;
import android.content.pm.ApplicationInfo;
import android.os.Build;

/** Gives a bare app_process the little of an app's state that the framework's client classes expect. */
public final class Bootstrap {
    private Bootstrap() {}

    /** Call once, on a thread that has the main Looper. */
    public static Context createContext() throws ReflectiveOperationException {
        ActivityThread thread = (ActivityThread)
                Reflect.constructor("android.app.ActivityThread()").newInstance();
        Reflect.field("android.app.ActivityThread#sCurrentActivityThread").set(null, thread);
        Reflect.field("android.app.ActivityThread#mSystemThread").setBoolean(thread, true);
        addConfigurationController(thread);
        bindApplication(thread);
        Context context = new ShellContext(thread.getSystemContext());
        addApplication(thread, context);
        return context;
    }

    /** Samsung reads it in getDisplayInfo: https://github.com/Genymobile/scrcpy/issues/4467 */
    private static void addConfigurationController(ActivityThread thread) {
        if (Build.VERSION.SDK_INT < 31) {
            return;
        }
        try {
            Object controller = Reflect.constructor(
                            "android.app.ConfigurationController(android.app.ActivityThreadInternal)")
                    .newInstance(thread);
            Reflect.field("android.app.ActivityThread#mConfigurationController").set(thread, controller);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            skipped("configuration controller", e);
        }
    }

    private static void bindApplication(ActivityThread thread) {
        // ONYX crashes with it: https://github.com/Genymobile/scrcpy/issues/5182
        if ("ONYX".equalsIgnoreCase(Build.BRAND)) {
            return;
        }
        try {
            ApplicationInfo info = new ApplicationInfo();
            info.packageName = ShellContext.ownPackage();
            Object bound = Reflect.constructor("android.app.ActivityThread$AppBindData()")
                    .newInstance();
            Reflect.field("android.app.ActivityThread$AppBindData#appInfo").set(bound, info);
            Reflect.field("android.app.ActivityThread#mBoundApplication").set(thread, bound);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            skipped("bound application", e);
        }
    }

    /** Meizu asks for it: https://github.com/Genymobile/scrcpy/issues/6480 */
    private static void addApplication(ActivityThread thread, Context context) {
        try {
            Application application = Instrumentation.newApplication(Application.class, context);
            Reflect.field("android.app.ActivityThread#mInitialApplication").set(thread, application);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            skipped("initial application", e);
        }
    }

    /** Each step serves only some vendors, so the others must start without it. */
    private static void skipped(String step, Throwable cause) {
        System.err.println("Started without the " + step + ": " + cause);
    }
}
