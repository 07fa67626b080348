package dev.offstage.sim.boot;

import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.os.LocaleList;
import android.os.SystemProperties;
import android.util.DisplayMetrics;
import dev.offstage.sim.Device;
import dev.offstage.sim.Options;
import dev.offstage.sim.app.AppProcess;
import dev.offstage.sim.app.CompatChanges;
import dev.offstage.sim.display.Displays;
import dev.offstage.sim.display.ImageReaders;
import dev.offstage.sim.display.SoftwareRendering;
import dev.offstage.sim.display.Surfaces;
import dev.offstage.sim.input.InputChannels;
import dev.offstage.sim.input.Velocities;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Clock;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Identity;
import dev.offstage.sim.os.Logcat;
import dev.offstage.sim.os.Loopers;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.os.RemoteBinders;
import dev.offstage.sim.os.Singletons;
import dev.offstage.sim.wm.Configurations;
import dev.offstage.sim.xposed.Xposed;
import java.util.Map;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.Bootstrap;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.annotation.LooperMode;
import org.robolectric.annotation.ResourcesMode;
import org.robolectric.annotation.SQLiteMode;
import org.robolectric.config.ConfigurationRegistry;
import org.robolectric.nativeruntime.DefaultNativeRuntimeLoader;
import org.robolectric.util.TempDirectory;

/** The first code inside the sandbox: sets Robolectric up, hooks the framework and starts system_server. */
public final class Boot {
    private Boot() {}

    public static void run(String[] arguments) throws Exception {
        Options options = Options.parse(arguments);
        configureRobolectric(options);
        Hooks.install(RealClasses::contains);
        Logcat.install();
        quietRobolectric();
        Clock.install();
        Loopers.install();
        Identity.install();
        Singletons.install();
        Binders.install();
        RemoteBinders.install();
        ImageReaders.install();
        Surfaces.install();
        InputChannels.install();
        Velocities.install();
        SoftwareRendering.install();
        CompatChanges.install();
        AppProcess.install();
        Xposed.install();

        SystemProperties.set("ro.sf.lcd_density", String.valueOf(Displays.PANEL_DENSITY));
        DefaultNativeRuntimeLoader.injectAndLoad();
        Configuration configuration = Configurations.ofPanel();
        DisplayMetrics metrics = new DisplayMetrics();
        metrics.setToDefaults();
        metrics.widthPixels = metrics.noncompatWidthPixels = Displays.PANEL_WIDTH;
        metrics.heightPixels = metrics.noncompatHeightPixels = Displays.PANEL_HEIGHT;
        Bootstrap.setDisplayConfiguration(configuration, metrics);
        LocaleList.setDefault(configuration.getLocales());

        if (options.profile.apiLevel() >= 36) shareMemory();

        Device.start(SystemServer.start(options), options);
    }

    /** Each of these would print to the terminal, and none is a fault. */
    private static void quietRobolectric() {
        Hooks.skip("dalvik.system.CloseGuard", "warnIfOpen");
        Hooks.skip("android.app.SystemServiceRegistry", "onServiceNotFound");
        Hooks.on(AssetManager.class, "getResourceName", call -> call.integer(0) == 0 ? null : call.proceed());
    }

    private static void shareMemory() {
        Class<?> memory = Reflect.type("com.android.internal.os.ApplicationSharedMemory");
        Hooks.on(memory, "getCurrentAnimatorScale", call -> 1f);
        Reflect.call(memory, "setInstance", Reflect.<Object>call(memory, "create"));
    }

    private static void configureRobolectric(Options options) {
        System.setProperty("robolectric.useRealScrolling", "true");
        Reflect.set(RuntimeEnvironment.class, "apiLevel", options.profile.apiLevel());
        ConfigurationRegistry.instance = new ConfigurationRegistry(Map.of(
                GraphicsMode.Mode.class, GraphicsMode.Mode.NATIVE,
                LooperMode.Mode.class, LooperMode.Mode.INSTRUMENTATION_TEST,
                ResourcesMode.Mode.class, ResourcesMode.Mode.BINARY,
                SQLiteMode.Mode.class, SQLiteMode.Mode.NATIVE));
        RuntimeEnvironment.setAndroidFrameworkJarPath(options.framework);
        RuntimeEnvironment.setCompileTimeSystemResources(() -> options.framework);
        RuntimeEnvironment.setTempDirectory(new TempDirectory("phone"));
    }
}
