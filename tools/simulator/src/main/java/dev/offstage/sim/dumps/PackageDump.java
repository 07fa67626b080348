package dev.offstage.sim.dumps;

import android.content.pm.ApplicationInfo;
import android.os.Build;
import android.os.UserHandle;
import dev.offstage.sim.pm.InstalledApp;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import java.util.List;
import java.util.stream.Collectors;

/** The "Packages" part of `dumpsys package`, with the fields that the simulator has. */
public record PackageDump(Packages packages, Permissions permissions) {
    private static final String RUNTIME = "android.permission.POST_NOTIFICATIONS";

    public String dump(List<String> arguments) {
        String only = arguments.isEmpty() ? "packages" : arguments.get(0);
        String entries = packages.of(UserHandle.USER_SYSTEM)
                .filter(app -> only.equals("packages") || only.equals(app.name()))
                .map(this::entry)
                .collect(Collectors.joining());
        return entries.isEmpty() ? "" : "Packages:\n" + entries + "\nQueries:\n  system apps queryable: false\n";
    }

    private String entry(InstalledApp app) {
        ApplicationInfo info = app.info;
        int level = Build.VERSION.SDK_INT;
        String dataDir = "dataDir=/data/user/0/" + app.name();
        String installed = "firstInstallTime=" + ThreadDump.date(app.firstInstallTime);
        boolean debuggable = (info.flags & ApplicationInfo.FLAG_DEBUGGABLE) != 0;
        StringBuilder out = new StringBuilder("  Package [%s] (%x):\n".formatted(app.name(), app.hashCode()));
        add(out, 4, (level < 34 ? "userId=" : "appId=") + info.uid);
        add(out, 4, "codePath=" + (info.isSystemApp() ? "/system/app/" : "/data/app/") + app.name());
        add(
                out,
                4,
                "versionCode=%d minSdk=%d targetSdk=%d"
                        .formatted(app.versionCode, info.minSdkVersion, info.targetSdkVersion));
        add(out, 4, "versionName=" + app.versionName);
        if (level < 35) add(out, 4, dataDir);
        if (level < 33) add(out, 4, installed);
        add(out, 4, "lastUpdateTime=" + ThreadDump.date(app.lastUpdateTime));
        if (level >= 34) add(out, 4, "installerPackageName=null");
        add(
                out,
                4,
                "pkgFlags=[ " + (info.isSystemApp() ? "SYSTEM " : "") + (debuggable ? "DEBUGGABLE " : "")
                        + "HAS_CODE ]");
        if (!app.permissions.isEmpty()) add(out, 4, "requested permissions:");
        app.permissions.forEach(name -> add(out, 6, name));
        add(out, 4, "User 0: ceDataInode=0 installed=true hidden=false suspended=false");
        if (level >= 35) add(out, 6, dataDir);
        if (level >= 33) add(out, 6, installed);
        if (level >= 33 && app.permissions.contains(RUNTIME)) {
            add(out, 6, "runtime permissions:");
            add(out, 8, RUNTIME + ": granted=" + permissions.holds(info.uid, RUNTIME) + ", flags=[ USER_SET]");
        }
        return out.toString();
    }

    private static void add(StringBuilder out, int indent, String line) {
        out.append(line.indent(indent));
    }
}
