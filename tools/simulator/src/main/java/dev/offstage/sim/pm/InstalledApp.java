package dev.offstage.sim.pm;

import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageParser;
import android.content.pm.ProviderInfo;
import android.content.pm.ServiceInfo;
import android.os.Build;
import android.os.UserHandle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A package: what its manifest declares, and how to load its code. */
public final class InstalledApp {
    public final ApplicationInfo info;
    public final Supplier<ClassLoader> code;
    public final List<Component<ActivityInfo>> activities = new ArrayList<>();
    public final List<Component<ServiceInfo>> services = new ArrayList<>();
    public final List<ProviderInfo> providers = new ArrayList<>();
    public final List<String> permissions = new ArrayList<>();
    public final Set<Integer> users = ConcurrentHashMap.newKeySet();
    /** The permissions that the owner has granted at run time. */
    final Set<String> granted = ConcurrentHashMap.newKeySet();

    PackageParser.Package parsed;
    public String versionName = "1";
    public int versionCode = 1;
    public final long lastUpdateTime = System.currentTimeMillis();
    public long firstInstallTime = lastUpdateTime;

    public record Component<T extends ComponentInfo>(T info, List<? extends IntentFilter> filters) {}

    private InstalledApp(ApplicationInfo info, Supplier<ClassLoader> code) {
        this.info = info;
        this.code = code;
        info.enabled = true;
        info.flags |= ApplicationInfo.FLAG_INSTALLED;
        if (info.processName == null) info.processName = info.packageName;
        users.add(UserHandle.USER_SYSTEM);
    }

    /** A part of the system with no APK. Its classes, if any, are the simulator's. */
    static InstalledApp builtIn(String packageName, String label, int uid) {
        ApplicationInfo info = new ApplicationInfo();
        info.packageName = packageName;
        info.nonLocalizedLabel = label;
        info.uid = uid;
        info.targetSdkVersion = Build.VERSION.SDK_INT;
        info.flags |= ApplicationInfo.FLAG_SYSTEM | ApplicationInfo.FLAG_SUPPORTS_SCREEN_DENSITIES;
        return new InstalledApp(info, InstalledApp.class::getClassLoader);
    }

    static InstalledApp parse(Path apk, Supplier<ClassLoader> code) throws IOException {
        PackageParser.Package parsed;
        try {
            parsed = org.robolectric.shadows.ShadowPackageParser.callParsePackage(apk);
        } catch (RuntimeException e) {
            throw new IOException("INSTALL_PARSE_FAILED_NOT_APK: " + e.getMessage(), e);
        }
        InstalledApp app = new InstalledApp(parsed.applicationInfo, code);
        app.parsed = parsed;
        app.info.metaData = parsed.mAppMetaData;
        app.versionName = parsed.mVersionName;
        app.versionCode = parsed.mVersionCode;
        app.info.setVersionCode(parsed.mVersionCode);
        app.permissions.addAll(parsed.requestedPermissions);
        for (PackageParser.Activity activity : parsed.activities) {
            activity.info.metaData = activity.metaData;
            app.activities.add(new Component<>(activity.info, activity.intents));
        }
        for (PackageParser.Service service : parsed.services) {
            service.info.metaData = service.metaData;
            app.services.add(new Component<>(service.info, service.intents));
        }
        for (PackageParser.Provider provider : parsed.providers) {
            provider.info.metaData = provider.metaData;
            app.providers.add(provider.info);
        }
        return app;
    }

    <T extends ComponentInfo> T declare(T component, String className) {
        component.applicationInfo = info;
        component.packageName = component.processName = info.packageName;
        component.name = className;
        component.exported = true;
        return component;
    }

    public String name() {
        return info.packageName;
    }
}
