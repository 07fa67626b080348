package dev.offstage.sim.app;

import android.app.ActivityThread;
import android.app.Application;
import android.app.Instrumentation;
import android.app.LoadedApk;
import android.app.ResourcesManager;
import android.content.IContentProvider;
import android.content.pm.ApplicationInfo;
import android.content.pm.ProviderInfo;
import android.content.res.CompatibilityInfo;
import android.content.res.Configuration;
import android.os.Build;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.UserHandle;
import android.util.AndroidRuntimeException;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.wm.Configurations;
import java.io.File;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** An app's process: its main thread, with Android's ActivityThread bound to its Application. */
public final class AppProcess {
    public final AndroidProcess process;
    private final Handler main;
    private final AtomicReference<CountDownLatch> frozen = new AtomicReference<>();
    private final CompletableFuture<ActivityThread> bound = new CompletableFuture<>();

    AppProcess(ApplicationInfo info, Supplier<ClassLoader> code, List<ProviderInfo> providers) {
        process = new AndroidProcess(info.packageName, info.uid);
        CompletableFuture<Looper> looper = new CompletableFuture<>();
        process.newThread(info.packageName, () -> {
                    Looper.prepareMainLooper();
                    looper.complete(Looper.myLooper());
                    bound.complete(bind(info, code.get(), providers));
                    Looper.loop();
                })
                .start();
        // Asynchronous, so that the order of lifecycle steps does not wait on a window's next frame.
        main = Handler.createAsync(looper.join());
        process.onDeath(() -> bound.complete(null));
    }

    public static void install() {
        // The report only spares activities some restarts, and Robolectric's resources fail at making it.
        Hooks.skip(ActivityThread.class.getName(), "reportSizeConfigurations");
    }

    public void post(Runnable work) {
        main.post(work);
    }

    /** As the system does to an app that breaks its rules. */
    void crash(String reason) {
        post(() -> {
            throw new AndroidRuntimeException(reason);
        });
    }

    /** Holds the one-way calls to it, as Android does for a cached app, until a service or an activity starts in it. */
    void freeze() {
        CountDownLatch thawed = new CountDownLatch(1);
        if (frozen.compareAndSet(null, thawed)) process.deliver(thawed::await);
    }

    public void thaw() {
        CountDownLatch thawed = frozen.getAndSet(null);
        if (thawed != null) thawed.countDown();
    }

    /** Waits for the app to start. Null if it crashed. */
    public IContentProvider provider(String authority) {
        ActivityThread thread = bound.join();
        return thread == null
                ? null
                : thread.acquireExistingProvider(null, authority, UserHandle.getUserId(process.uid()), true);
    }

    /** The parts of handleBindApplication that concern one app; the rest would change the whole JVM. */
    private static ActivityThread bind(ApplicationInfo info, ClassLoader code, List<ProviderInfo> providers) {
        Thread.currentThread().setContextClassLoader(code);
        new File(info.dataDir).mkdirs();
        ActivityThread thread = Reflect.create(ActivityThread.class);
        Object data = Reflect.create(Reflect.type("android.app.ActivityThread$AppBindData"));
        Reflect.set(data, "appInfo", info);
        Reflect.set(data, "processName", info.processName);
        Reflect.set(data, "compatInfo", CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        Reflect.set(thread, "mBoundApplication", data);
        Reflect.set(thread, "mCoreSettings", new Bundle());
        Reflect.set(thread, "mProfiler", Reflect.create(Reflect.type("android.app.ActivityThread$Profiler")));
        Reflect.setIfPresent(thread, "mCompatibilityInfo", CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        configure(thread);
        Instrumentation instrumentation = new Instrumentation();
        Reflect.set(instrumentation, "mThread", thread);
        Reflect.set(thread, "mInstrumentation", instrumentation);

        LoadedApk apk = thread.getPackageInfoNoCheck(info, CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        Reflect.set(data, "info", apk);
        Reflect.set(apk, "mClassLoader", code);
        Reflect.set(apk, "mDefaultClassLoader", code);
        Reflect.set(apk, "mAppComponentFactory", Reflect.call(apk, "createAppFactory", info, code));
        Application application = apk.makeApplication(false, null);
        Reflect.set(thread, "mInitialApplication", application);
        if (!providers.isEmpty()) Reflect.call(thread, "installContentProviders", application, providers);
        instrumentation.callApplicationOnCreate(application);
        return thread;
    }

    /** Gives a new ActivityThread the phone's configuration. */
    public static void configure(ActivityThread thread) {
        Configuration configuration = Configurations.ofPanel();
        Object holder = thread;
        if (Build.VERSION.SDK_INT >= 31) {
            holder = Reflect.create(Reflect.type("android.app.ConfigurationController"), thread);
            Reflect.set(thread, "mConfigurationController", holder);
        }
        Reflect.set(holder, "mConfiguration", new Configuration(configuration));
        Reflect.set(holder, "mCompatConfiguration", new Configuration(configuration));
        Reflect.call(
                ResourcesManager.getInstance(),
                Build.VERSION.SDK_INT >= 31 ? "applyConfigurationToResources" : "applyConfigurationToResourcesLocked",
                configuration,
                CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
    }
}
