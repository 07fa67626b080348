package dev.offstage.sim.boot;

import android.app.ActivityThread;
import android.app.LoadedApk;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.res.CompatibilityInfo;
import android.graphics.Bitmap;
import android.hardware.input.IInputManager;
import android.hardware.input.InputManager;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Looper;
import android.os.ServiceManager;
import android.os.UserHandle;
import android.view.InputEvent;
import dev.offstage.sim.Phone;
import dev.offstage.sim.Profile;
import dev.offstage.sim.app.AppProcess;
import dev.offstage.sim.control.Controls;
import dev.offstage.sim.display.Composition;
import dev.offstage.sim.dumps.NotificationDump;
import dev.offstage.sim.dumps.PackageDump;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.InstalledApp;
import dev.offstage.sim.pm.Packages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The phone's services, offered to adbd and the shell. */
record SimulatedPhone(SystemServer system) implements Phone {
    @Override
    public Profile profile() {
        return system.profile;
    }

    @Override
    public Context context() {
        return AndroidProcess.current().singleton(Context.class, () -> {
            // An ActivityThread needs a looper to be made on; the shell's commands leave it idle.
            HandlerThread main = new HandlerThread("main");
            main.start();
            return CompletableFuture.supplyAsync(SimulatedPhone::shellContext, new Handler(main.getLooper())::post)
                    .join();
        });
    }

    @Override
    public String install(Path apk, Supplier<ClassLoader> code) throws IOException {
        String name = AndroidProcess.SYSTEM
                .call(() -> system.packages.install(apk, code))
                .name();
        forceStop(name);
        return name;
    }

    @Override
    public boolean uninstall(String packageName) {
        InstalledApp app = system.packages.find(packageName, UserHandle.USER_SYSTEM);
        if (app == null || app.info.isSystemApp()) return false;
        forceStop(packageName);
        return system.packages.uninstall(packageName);
    }

    @Override
    public void clearData(String packageName) throws IOException {
        InstalledApp app = system.packages.find(packageName, UserHandle.USER_SYSTEM);
        if (app == null) throw new IOException("Unknown package: " + packageName);
        forceStop(packageName);
        system.packages.clearData(app);
    }

    @Override
    public void forceStop(String packageName) {
        AndroidProcess.SYSTEM.call(() -> {
            system.activities.forceStop(packageName);
            return null;
        });
    }

    @Override
    public void setPermission(String packageName, String permission, boolean granted) {
        system.permissions.setGranted(packageName, permission, granted);
    }

    @Override
    public int startActivity(Intent intent, int displayId, int userId) {
        AndroidProcess caller = AndroidProcess.current();
        return AndroidProcess.SYSTEM.call(() -> system.starter.start(caller, intent, displayId, userId));
    }

    @Override
    public boolean awaitDrawn(long timeoutMillis) throws InterruptedException {
        return system.scene.await(timeoutMillis, system.scene::isSettled);
    }

    @Override
    public boolean inject(InputEvent event) {
        IInputManager input = IInputManager.Stub.asInterface(ServiceManager.getService(Context.INPUT_SERVICE));
        return Reflect.call(input, "injectInputEvent", event, InputManager.INJECT_INPUT_EVENT_MODE_WAIT_FOR_FINISH);
    }

    @Override
    public Bitmap capture(int displayId) {
        Composition content = system.scene.composition(displayId);
        return content == null ? null : content.toBitmap();
    }

    @Override
    public String setting(String table, String name) {
        return system.settings.get(table, name);
    }

    @Override
    public void putSetting(String table, String name, String value) {
        system.settings.put(table, name, value);
    }

    @Override
    public String dump(String service, List<String> arguments) {
        return AndroidProcess.SYSTEM.call(() -> switch (service) {
            case "package" -> new PackageDump(system.packages, system.permissions).dump(arguments);
            case "notification" ->
                NotificationDump.of(system.notifications.active(), !arguments.contains("--noredact"));
            case "dropbox" -> system.dropBox.dump(arguments);
            default -> throw new IllegalArgumentException("Can't find service: " + service);
        });
    }

    @Override
    public String control(List<String> words) {
        return AndroidProcess.SYSTEM.call(() -> new Controls(system).run(words));
    }

    private static Context shellContext() {
        AndroidProcess.current().singleton(Looper.class, Looper::myLooper);
        ActivityThread thread = ActivityThread.currentActivityThread();
        if (thread == null) {
            thread = Reflect.create(ActivityThread.class);
            AppProcess.configure(thread);
        }
        try {
            Context android = thread.getSystemContext();
            ApplicationInfo shell = android.getPackageManager().getApplicationInfo(Packages.SHELL, 0);
            LoadedApk apk = thread.getPackageInfoNoCheck(shell, CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
            return Reflect.call(Reflect.type("android.app.ContextImpl"), "createAppContext", thread, apk);
        } catch (PackageManager.NameNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
