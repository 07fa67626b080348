package dev.offstage.sim.os;

import android.app.ActivityThread;
import android.app.LoadedApk;
import android.app.ResourcesManager;
import android.content.Context;
import android.hardware.display.DisplayManagerGlobal;
import android.hardware.display.IDisplayManager;
import android.os.AsyncTask;
import android.os.Looper;
import android.os.ServiceManager;
import android.os.UserHandle;
import android.util.ArrayMap;
import android.view.WindowManagerGlobal;
import android.view.accessibility.AccessibilityManager;
import android.view.inputmethod.InputMethodManager;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** Gives each process its own instance of what the framework keeps in static fields. */
public final class Singletons {
    private Singletons() {}

    public static void install() {
        Hooks.on(ActivityThread.class, "__constructor__", call -> {
            call.caller.singleton(ActivityThread.class, () -> call.self);
            return call.proceed();
        });
        Hooks.on(ActivityThread.class, "currentActivityThread", call -> call.caller.singleton(ActivityThread.class));
        Hooks.on(ActivityThread.class, "isSystem", call -> {
            ActivityThread thread = ActivityThread.currentActivityThread();
            return thread != null && Reflect.<Boolean>get(thread, "mSystemThread");
        });
        // Its list would keep every process alive. Configurations reach each activity through its window.
        Hooks.skip("android.view.ViewRootImpl", "addConfigCallback");

        // An app's process sets its own loader. Any other package gets the framework's, never the JVM's.
        Hooks.on(LoadedApk.class, "getClassLoader", call -> {
            ClassLoader own = Reflect.get(call.self, "mClassLoader");
            return own != null && own != ClassLoader.getSystemClassLoader() ? own : LoadedApk.class.getClassLoader();
        });
        // No debugger listens.
        Hooks.skip("android.ddm.DdmHandleAppName", "setAppName");
        Hooks.skip("android.os.DdmSyncStageUpdater", "next");

        perProcess("android.app.ResourcesManager", call -> new ResourcesManager());
        perProcess("android.view.WindowManagerGlobal", call -> Reflect.create(WindowManagerGlobal.class));
        perProcess(
                "android.hardware.display.DisplayManagerGlobal",
                call -> Reflect.create(
                        DisplayManagerGlobal.class,
                        IDisplayManager.Stub.asInterface(ServiceManager.getService("display"))));
        perProcess(
                "android.view.accessibility.AccessibilityManager",
                call -> new AccessibilityManager(call.get(Context.class), null, UserHandle.myUserId()));
        String transactions = "android.app.servertransaction.ClientTransactionListenerController";
        perProcess(
                transactions,
                call -> Reflect.call(
                        Reflect.type(transactions), "createInstanceForTesting", DisplayManagerGlobal.getInstance()));
        String windowTokens = "android.window.WindowTokenClientController";
        perProcess(windowTokens, call -> Reflect.create(Reflect.type(windowTokens)));
        Hooks.on(
                InputMethodManager.class,
                "forContextInternal",
                call -> call.caller.singleton(
                        List.of(InputMethodManager.class, call.integer(0)),
                        () -> Reflect.call(InputMethodManager.class, "createStubInstance", call.arguments)));

        // Shared, this cache would bring an app's preferences back after its data was cleared.
        Hooks.on(
                "android.app.ContextImpl",
                "getSharedPreferencesCacheLocked",
                call -> call.caller.singleton("preferences", ArrayMap::new));

        keepSharedThreadsAlive();
        keepAsyncTasksInTheirProcess();
    }

    private static void perProcess(String className, Function<Call, Object> create) {
        Hooks.on(className, "getInstance", call -> call.caller.singleton(className, () -> create.apply(call)));
    }

    /** These threads serve every process, so they must not die with the one that first needed them. */
    private static void keepSharedThreadsAlive() {
        Hook asSystem = call -> AndroidProcess.SYSTEM.call(call::proceed);
        Hooks.on("android.app.QueuedWork", "getHandler", asSystem);
        Hooks.on("com.android.internal.os.BackgroundThread", "ensureThreadLocked", asSystem);
        Hooks.on("android.view.InsetsAnimationThread", "ensureThreadLocked", asSystem);
    }

    private static void keepAsyncTasksInTheirProcess() {
        Hooks.on(
                AsyncTask.class,
                "getMainHandler",
                call -> Reflect.create(Reflect.type("android.os.AsyncTask$InternalHandler"), Looper.getMainLooper()));
        Hooks.on(AsyncTask.class, "executeOnExecutor", call -> {
            Executor pool = call.get(Executor.class);
            call.arguments[0] = (Executor) task -> pool.execute(() -> call.caller.call(() -> {
                try {
                    task.run();
                } catch (RuntimeException | Error e) {
                    Identity.crash(e);
                }
                return null;
            }));
            return call.proceed();
        });
    }
}
