package dev.offstage.sim.pm;

import android.app.ApplicationPackageManager;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.os.UserHandle;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Ignores;
import java.util.List;
import java.util.Set;

/** Stands in for IPackageManager. */
@Ignores({
    "notifyPackageUse",
    "getComponentEnabledSetting",
    "getApplicationEnabledSetting",
    "getInstallerPackageName",
    "isPackageSuspendedForUser",
    "getSystemSharedLibraryNames",
    "isSafeMode",
    "getPropertyAsUser"
})
public final class PackageService {
    private static final Set<String> FEATURES = Set.of(
            PackageManager.FEATURE_ACTIVITIES_ON_SECONDARY_DISPLAYS,
            PackageManager.FEATURE_TOUCHSCREEN,
            PackageManager.FEATURE_TOUCHSCREEN_MULTITOUCH,
            PackageManager.FEATURE_SCREEN_PORTRAIT,
            PackageManager.FEATURE_SCREEN_LANDSCAPE,
            PackageManager.FEATURE_MANAGED_USERS);

    private final Packages packages;
    private final Permissions permissions;

    public PackageService(Packages packages, Permissions permissions) {
        this.packages = packages;
        this.permissions = permissions;
        // Android 17 would read the features from memory that system_server shares with each app.
        Hooks.on(ApplicationPackageManager.class, "hasSystemFeature", this::hasSystemFeature);
    }

    ApplicationInfo getApplicationInfo(Call call) {
        InstalledApp app = named(call);
        return app == null ? null : packages.info(app, user(call));
    }

    PackageInfo getPackageInfo(Call call) {
        InstalledApp app = named(call);
        return app == null ? null : describe(app, flags(call), user(call));
    }

    int getPackageUid(Call call) {
        InstalledApp app = named(call);
        return app == null ? -1 : UserHandle.getUid(user(call), app.info.uid);
    }

    int getTargetSdkVersion(Call call) {
        InstalledApp app = packages.find(call.string(0), UserHandle.USER_SYSTEM);
        return app == null ? -1 : app.info.targetSdkVersion;
    }

    boolean isPackageAvailable(Call call) {
        return named(call) != null;
    }

    List<PackageInfo> getInstalledPackages(Call call) {
        return packages.of(user(call))
                .map(app -> describe(app, flags(call), user(call)))
                .toList();
    }

    List<ApplicationInfo> getInstalledApplications(Call call) {
        return packages.of(user(call))
                .map(app -> packages.info(app, user(call)))
                .toList();
    }

    String[] getPackagesForUid(Call call) {
        String[] names =
                packages.withUid(call.integer(0)).map(InstalledApp::name).toArray(String[]::new);
        return names.length == 0 ? null : names;
    }

    String getNameForUid(Call call) {
        return packages.withUid(call.integer(0))
                .map(InstalledApp::name)
                .findFirst()
                .orElse(null);
    }

    List<ResolveInfo> queryIntentActivities(Call call) {
        boolean defaultOnly = (flags(call) & PackageManager.MATCH_DEFAULT_ONLY) != 0;
        return packages.activities(intent(call), call.string(0), defaultOnly, user(call));
    }

    List<ResolveInfo> queryIntentServices(Call call) {
        return packages.services(intent(call), call.string(0), user(call));
    }

    ResolveInfo resolveIntent(Call call) {
        return queryIntentActivities(call).stream().findFirst().orElse(null);
    }

    ResolveInfo resolveService(Call call) {
        return queryIntentServices(call).stream().findFirst().orElse(null);
    }

    ActivityInfo getActivityInfo(Call call) {
        ResolveInfo found = resolveIntent(call);
        return found == null ? null : found.activityInfo;
    }

    ServiceInfo getServiceInfo(Call call) {
        ResolveInfo found = resolveService(call);
        return found == null ? null : found.serviceInfo;
    }

    ProviderInfo resolveContentProvider(Call call) {
        return packages.provider(call.string(0), user(call));
    }

    ProviderInfo getProviderInfo(Call call) {
        return packages.of(user(call))
                .flatMap(app -> app.providers.stream())
                .filter(provider -> provider.getComponentName().equals(call.get(ComponentName.class)))
                .findFirst()
                .map(provider -> packages.forUser(provider, user(call)))
                .orElse(null);
    }

    boolean hasSystemFeature(Call call) {
        return FEATURES.contains(call.string(0));
    }

    String getPermissionControllerPackageName(Call call) {
        return "com.android.permissioncontroller";
    }

    private PackageInfo describe(InstalledApp app, long flags, int user) {
        PackageInfo info = new PackageInfo();
        info.packageName = app.name();
        info.versionName = app.versionName;
        info.versionCode = app.versionCode;
        info.applicationInfo = packages.info(app, user);
        if ((flags & PackageManager.GET_SIGNATURES) != 0) info.signatures = Signers.of(app);
        if ((flags & PackageManager.GET_SIGNING_CERTIFICATES) != 0) info.signingInfo = Signers.info(app);
        if ((flags & PackageManager.GET_PERMISSIONS) != 0) {
            info.requestedPermissions = app.permissions.toArray(String[]::new);
        }
        if ((flags & PackageManager.GET_ACTIVITIES) != 0) {
            info.activities = app.activities.stream()
                    .map(activity -> packages.forUser(activity.info(), user))
                    .toArray(ActivityInfo[]::new);
        }
        return info;
    }

    private InstalledApp named(Call call) {
        return packages.find(call.string(0), user(call));
    }

    private int user(Call call) {
        return permissions.user(call.caller, call.last(int.class));
    }

    private static Intent intent(Call call) {
        Intent intent = call.get(Intent.class);
        return intent != null ? intent : new Intent().setComponent(call.get(ComponentName.class));
    }

    /** An int until Android 12, a long since. */
    private static long flags(Call call) {
        return ((Number) call.arguments[call.arguments.length - 2]).longValue();
    }
}
