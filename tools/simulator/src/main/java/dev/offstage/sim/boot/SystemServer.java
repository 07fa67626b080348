package dev.offstage.sim.boot;

import android.app.ActivityThread;
import android.app.IActivityManager;
import android.app.IActivityTaskManager;
import android.app.INotificationManager;
import android.app.ISearchManager;
import android.app.PropertyInvalidatedCache;
import android.app.trust.ITrustManager;
import android.content.Context;
import android.content.IClipboard;
import android.content.IContentProvider;
import android.content.IContentService;
import android.content.pm.IPackageManager;
import android.hardware.input.IInputManager;
import android.media.IAudioService;
import android.os.Handler;
import android.os.IPowerManager;
import android.os.IUserManager;
import android.os.Looper;
import android.permission.IPermissionManager;
import android.provider.ContactsContract;
import android.provider.Settings;
import android.view.IWindowManager;
import android.view.accessibility.IAccessibilityManager;
import com.android.internal.app.IAppOpsService;
import com.android.internal.statusbar.IStatusBarService;
import dev.offstage.sim.Options;
import dev.offstage.sim.Phone;
import dev.offstage.sim.Profile;
import dev.offstage.sim.accessibility.AccessibilityRouter;
import dev.offstage.sim.app.AppProcess;
import dev.offstage.sim.app.Apps;
import dev.offstage.sim.app.ExitReasons;
import dev.offstage.sim.app.PendingIntents;
import dev.offstage.sim.app.StartedServices;
import dev.offstage.sim.app.UidObservers;
import dev.offstage.sim.display.Compositor;
import dev.offstage.sim.display.Displays;
import dev.offstage.sim.display.LegacyMirrors;
import dev.offstage.sim.dumps.DropBox;
import dev.offstage.sim.input.InputService;
import dev.offstage.sim.input.LegacyInjection;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.PackageService;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.pm.UserService;
import dev.offstage.sim.services.AppOpsService;
import dev.offstage.sim.services.Audio;
import dev.offstage.sim.services.AudioService;
import dev.offstage.sim.services.ClipboardService;
import dev.offstage.sim.services.Keyboard;
import dev.offstage.sim.services.NoContacts;
import dev.offstage.sim.services.Notifications;
import dev.offstage.sim.services.PowerService;
import dev.offstage.sim.services.Samsung;
import dev.offstage.sim.services.SettingsProvider;
import dev.offstage.sim.services.StatusBarService;
import dev.offstage.sim.services.Toasts;
import dev.offstage.sim.services.Trust;
import dev.offstage.sim.services.WebViews;
import dev.offstage.sim.wm.ActivityService;
import dev.offstage.sim.wm.ActivityStarter;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.TaskService;
import dev.offstage.sim.wm.Themes;
import dev.offstage.sim.wm.WindowService;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.robolectric.RuntimeEnvironment;

/** Makes the services, publishes them, and starts the launcher. */
public final class SystemServer {
    public final Profile profile;
    public final Journal journal = new Journal(
            "topFocusChanges",
            "keyboardShows",
            "systemKeys",
            "shade",
            "audio",
            "toasts",
            "clipboardWrites",
            "uiAutomations",
            "crashes",
            "blockedStarts",
            "webviews");
    public final DropBox dropBox = new DropBox();
    public final Packages packages;
    public final Permissions permissions;
    public final Apps apps;
    public final Scene scene;
    public final ActivityStarter starter;
    public final ActivityService activities;
    public final SettingsProvider settings;
    public final PowerService power;
    public final InputService input;
    public final AccessibilityRouter accessibility;
    public final AppOpsService appOps;
    public final AudioService audio;
    public final ClipboardService clipboard;
    public final Notifications notifications;
    public final StartedServices services;
    public final PendingIntents pendingIntents;
    public final WebViews webViews = new WebViews(journal);

    private SystemServer(Options options) {
        profile = options.profile;
        Path home = options.home.toAbsolutePath();
        Handler handler = new Handler(Looper.myLooper());
        Compositor compositor = new Compositor();
        Displays displays = new Displays(compositor, home);
        Themes themes = new Themes();
        packages = new Packages(home);
        permissions = new Permissions(profile, packages);
        apps = new Apps(packages, journal);
        scene = new Scene(displays, compositor, apps, journal);
        appOps = new AppOpsService(permissions, packages);
        notifications = new Notifications(permissions);
        starter = new ActivityStarter(scene, packages, permissions, appOps, themes);
        services = new StartedServices(scene, apps, packages, permissions, notifications, handler);
        pendingIntents = new PendingIntents(permissions, starter, services);
        settings = new SettingsProvider(permissions);
        Map<String, IContentProvider> providers = Map.of(
                Settings.AUTHORITY,
                Binders.standIn(IContentProvider.class, settings),
                ContactsContract.AUTHORITY,
                Binders.standIn(IContentProvider.class, new NoContacts()));
        activities = new ActivityService(scene, starter, apps, notifications, packages, permissions, providers);
        power = new PowerService(scene, permissions, settings, handler);
        input = new InputService(scene, permissions, starter, power);
        accessibility = new AccessibilityRouter(scene, permissions, packages, settings, power);
        audio = new AudioService(permissions);
        clipboard = new ClipboardService(scene, permissions);

        LegacyMirrors.install(compositor, permissions);
        Audio.install(appOps, journal);
        Keyboard.install(scene);
        if (profile.has(Profile.Quirk.SAMSUNG_FRAMEWORK)) Samsung.install(permissions);
        input.setBlocked(profile.has(Profile.Quirk.INJECTION_NEEDS_SETTING));
        publishServices(handler);

        Context context = systemContext();
        themes.start(context);
        displays.start(context, handler, scene::readDisplays);
        AppProcess.configure(ActivityThread.currentActivityThread());
        compositor.start(scene::composition);
        starter.goHome();
    }

    static Phone start(Options options) {
        CompletableFuture<SystemServer> started = new CompletableFuture<>();
        AndroidProcess.SYSTEM
                .newThread("system_server", () -> {
                    Looper.prepareMainLooper();
                    try {
                        started.complete(new SystemServer(options));
                    } catch (RuntimeException | Error e) {
                        started.completeExceptionally(e);
                    }
                    Looper.loop();
                })
                .start();
        return new SimulatedPhone(started.join());
    }

    private void publishServices(Handler handler) {
        Toasts toasts = new Toasts(
                () -> apps.processOf(packages.info(packages.find(Packages.SYSTEM_UI, 0), 0)), journal, handler);
        Binders.publish("package", Binders.standIn(IPackageManager.class, new PackageService(packages, permissions)));
        Binders.publish("user", Binders.standIn(IUserManager.class, new UserService(packages)));
        Binders.publish(
                "activity",
                Binders.standIn(
                        IActivityManager.class,
                        List.of(
                                activities,
                                services,
                                pendingIntents,
                                new UidObservers(apps, permissions),
                                new ExitReasons(apps, permissions))));
        Binders.publish("input", Binders.standIn(IInputManager.class, input));
        Binders.publish("appops", Binders.standIn(IAppOpsService.class, appOps));
        Binders.publish("audio", Binders.standIn(IAudioService.class, audio));
        Binders.publish("notification", Binders.standIn(INotificationManager.class, List.of(toasts, notifications)));
        Binders.publish("permissionmgr", Binders.standIn(IPermissionManager.class, List.of()));
        Binders.publish("search", Binders.standIn(ISearchManager.class, List.of()));
        Binders.publish("content", Binders.standIn(IContentService.class, List.of()));
        Binders.publish(
                "activity_task",
                Binders.standIn(IActivityTaskManager.class, new TaskService(scene, starter, permissions), scene));
        Object windows = new WindowService(scene, permissions, appOps, settings);
        Binders.publish(
                "window", Binders.standIn(IWindowManager.class, List.of(windows, new LegacyInjection(input)), scene));
        Binders.publish("power", Binders.standIn(IPowerManager.class, power, scene));
        Binders.publish("accessibility", Binders.standIn(IAccessibilityManager.class, accessibility, scene));
        Binders.publish("clipboard", Binders.standIn(IClipboard.class, clipboard, scene));
        Binders.publish(
                "statusbar", Binders.standIn(IStatusBarService.class, new StatusBarService(permissions, journal)));
        Binders.publish("trust", Binders.standIn(ITrustManager.class, new Trust(scene), scene));
    }

    private static Context systemContext() {
        // These caches are static, and would give one process the answers that another got.
        PropertyInvalidatedCache.disableForTestMode();
        ActivityThread thread = ActivityThread.systemMain();
        // The shadows that are still on expect Robolectric's one application.
        RuntimeEnvironment.setActivityThread(thread);
        RuntimeEnvironment.application = thread.getApplication();
        RuntimeEnvironment.systemContext = thread.getSystemContext();
        return thread.getSystemContext();
    }
}
