package dev.offstage.sim.pm;

import android.accessibilityservice.AccessibilityService;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.ProviderInfo;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.content.res.Resources;
import android.os.Process;
import android.os.UserHandle;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.offstage.sim.app.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The installed apps, and their components as each user sees them. It takes no lock, so any service may ask. */
public final class Packages {
    public static final String SHELL = "com.android.shell";
    public static final String LAUNCHER = "com.android.launcher3";
    public static final String SYSTEM_UI = "com.android.systemui";
    public static final String ACCESSIBILITY_SUITE = "com.google.android.marvin.talkback";

    private final Map<String, InstalledApp> apps = new ConcurrentSkipListMap<>();
    private final AtomicInteger nextUid = new AtomicInteger(Process.FIRST_APPLICATION_UID);
    private final Path home;

    public Packages(Path home) {
        this.home = home;
        add(InstalledApp.builtIn("android", "Android System", Process.SYSTEM_UID));
        add(InstalledApp.builtIn(SHELL, "Shell", Process.SHELL_UID));
        add(InstalledApp.builtIn(SYSTEM_UI, "System UI", nextUid.getAndIncrement()));

        InstalledApp launcher = add(InstalledApp.builtIn(LAUNCHER, "Launcher", nextUid.getAndIncrement()));
        ActivityInfo homeScreen = launcher.declare(new ActivityInfo(), Launcher.class.getName());
        homeScreen.launchMode = ActivityInfo.LAUNCH_SINGLE_TASK;
        homeScreen.screenOrientation = ActivityInfo.SCREEN_ORIENTATION_PORTRAIT;
        homeScreen.theme = Resources.getSystem().getIdentifier("Theme.Material.NoActionBar", "style", "android");
        IntentFilter isHome = new IntentFilter(Intent.ACTION_MAIN);
        isHome.addCategory(Intent.CATEGORY_HOME);
        isHome.addCategory(Intent.CATEGORY_DEFAULT);
        launcher.activities.add(new InstalledApp.Component<>(homeScreen, List.of(isHome)));

        InstalledApp suite = add(
                InstalledApp.builtIn(ACCESSIBILITY_SUITE, "Android Accessibility Suite", nextUid.getAndIncrement()));
        for (String service : List.of(
                ACCESSIBILITY_SUITE + ".TalkBackService",
                "com.google.android.accessibility.selecttospeak.SelectToSpeakService")) {
            suite.services.add(new InstalledApp.Component<>(
                    suite.declare(new ServiceInfo(), service),
                    List.of(new IntentFilter(AccessibilityService.SERVICE_INTERFACE))));
        }
    }

    public InstalledApp install(Path apk, Supplier<ClassLoader> code) throws IOException {
        InstalledApp app = InstalledApp.parse(apk, code);
        InstalledApp old = apps.get(app.name());
        app.info.uid = old != null ? old.info.uid : nextUid.getAndIncrement();
        app.info.sourceDir = app.info.publicSourceDir = apk.toAbsolutePath().toString();
        if (old != null) {
            if (!Arrays.equals(Signers.of(old), Signers.of(app))) {
                throw new IOException("INSTALL_FAILED_UPDATE_INCOMPATIBLE: Existing package " + app.name()
                        + " signatures do not match newer version; ignoring!");
            }
            app.firstInstallTime = old.firstInstallTime;
            app.users.addAll(old.users);
            app.granted.addAll(old.granted);
        }
        return add(app);
    }

    public boolean uninstall(String name) {
        InstalledApp app = apps.get(name);
        return app != null && !app.info.isSystemApp() && apps.remove(name, app);
    }

    public void clearData(InstalledApp app) throws IOException {
        for (int user : app.users) {
            Path folder = dataFolder(app, user);
            if (Files.exists(folder)) MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Null if the user does not have it. */
    public InstalledApp find(String name, int user) {
        InstalledApp app = name == null ? null : apps.get(name);
        return app != null && app.users.contains(user) ? app : null;
    }

    public Stream<InstalledApp> of(int user) {
        return apps.values().stream().filter(app -> app.users.contains(user));
    }

    public Stream<InstalledApp> withUid(int uid) {
        return of(UserHandle.getUserId(uid)).filter(app -> app.info.uid == UserHandle.getAppId(uid));
    }

    public ApplicationInfo info(InstalledApp app, int user) {
        ApplicationInfo info = new ApplicationInfo(app.info);
        info.uid = UserHandle.getUid(user, app.info.uid);
        info.dataDir = dataFolder(app, user).toString();
        info.credentialProtectedDataDir = info.deviceProtectedDataDir = info.dataDir;
        return info;
    }

    /** A copy of the component that names the user's copy of its app. */
    public <T extends ComponentInfo> T forUser(T component, int user) {
        ComponentInfo copy = component instanceof ActivityInfo activity
                ? new ActivityInfo(activity)
                : component instanceof ServiceInfo service
                        ? new ServiceInfo(service)
                        : new ProviderInfo((ProviderInfo) component);
        copy.applicationInfo = info(apps.get(component.packageName), user);
        @SuppressWarnings("unchecked")
        T same = (T) copy;
        return same;
    }

    public ProviderInfo provider(String authority, int user) {
        return of(user).flatMap(app -> app.providers.stream())
                .filter(provider -> List.of(provider.authority.split(";")).contains(authority))
                .findFirst()
                .map(provider -> forUser(provider, user))
                .orElse(null);
    }

    public List<ResolveInfo> activities(Intent intent, String type, boolean defaultOnly, int user) {
        return new IntentQuery(this, intent, type, defaultOnly, user).among(app -> app.activities);
    }

    public List<ResolveInfo> services(Intent intent, String type, int user) {
        return new IntentQuery(this, intent, type, false, user).among(app -> app.services);
    }

    private Path dataFolder(InstalledApp app, int user) {
        return home.resolve("data/user/" + user).resolve(app.name());
    }

    private InstalledApp add(InstalledApp app) {
        apps.put(app.name(), app);
        return app;
    }
}
