package dev.offstage.sim.services;

import android.app.AppOpsManager;
import android.app.SyncNotedAppOp;
import android.os.Build;
import android.os.UserHandle;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for IAppOpsService, with modes per package. */
@Ignores({"startWatchingMode", "stopWatchingMode", "shouldCollectNotes", "finishOperation"})
public final class AppOpsService {
    private final Permissions permissions;
    private final Packages packages;
    private final Map<Key, Integer> modes = new ConcurrentHashMap<>();

    private record Key(int op, int uid, String packageName) {}

    public AppOpsService(Permissions permissions, Packages packages) {
        this.permissions = permissions;
        this.packages = packages;
    }

    /** Every mode that differs from its default. */
    public List<Map<String, Object>> describe() {
        return modes.entrySet().stream()
                .map(set -> Journal.entry(
                        "package", set.getKey().packageName,
                        "user", UserHandle.getUserId(set.getKey().uid),
                        "op", AppOpsManager.opToName(set.getKey().op),
                        "mode", AppOpsManager.modeToName(set.getValue())))
                .toList();
    }

    /** Every app that runs here counts as being in the foreground. */
    public boolean allows(int op, int uid, String packageName) {
        return evaluate(mode(new Key(op, uid, packageName))) == AppOpsManager.MODE_ALLOWED;
    }

    void setMode(Call call) {
        permissions.enforce(call, "MANAGE_APP_OPS_MODES");
        Key key = new Key(call.integer(0), call.integer(1), call.string(0));
        // A uid that is not the package's is logged and dropped.
        if (!belongs(key.uid, key.packageName)) return;
        if (call.integer(2) == AppOpsManager.opToDefaultMode(key.op)) modes.remove(key);
        else modes.put(key, call.integer(2));
    }

    @Also({"checkOperationRaw", "checkOperationForDevice", "checkOperationRawForDevice"})
    int checkOperation(Call call) {
        int mode = mode(new Key(call.integer(0), call.integer(1), call.string(0)));
        return call.name.contains("Raw") ? mode : evaluate(mode);
    }

    int checkAudioOperation(Call call) {
        return mode(new Key(call.integer(0), call.integer(2), call.string(0)));
    }

    @Also({"noteOperationForDevice", "startOperation", "startOperationForDevice", "noteProxyOperation"})
    Object noteOperation(Call call) {
        int mode = call.name.contains("Proxy") ? AppOpsManager.MODE_ALLOWED : checkOperation(call);
        return Build.VERSION.SDK_INT == 30 ? mode : new SyncNotedAppOp(mode, call.integer(0), null, call.caller.name());
    }

    int checkPackage(Call call) {
        return belongs(call.integer(0), call.string(0)) ? AppOpsManager.MODE_ALLOWED : AppOpsManager.MODE_ERRORED;
    }

    List<AppOpsManager.PackageOps> getOpsForPackage(Call call) {
        permissions.enforce(call, "GET_APP_OPS_STATS");
        int[] wanted = call.get(int[].class);
        List<AppOpsManager.OpEntry> entries = new ArrayList<>();
        modes.forEach((key, mode) -> {
            boolean isWanted = wanted == null || Arrays.stream(wanted).anyMatch(op -> op == key.op);
            if (isWanted && key.uid == call.integer(0) && key.packageName.equals(call.string(0))) {
                entries.add(new AppOpsManager.OpEntry(key.op, mode, Map.of()));
            }
        });
        return entries.isEmpty()
                ? null
                : List.of(new AppOpsManager.PackageOps(call.string(0), call.integer(0), entries));
    }

    private static int evaluate(int mode) {
        return mode == AppOpsManager.MODE_FOREGROUND ? AppOpsManager.MODE_ALLOWED : mode;
    }

    private int mode(Key key) {
        return modes.getOrDefault(key, AppOpsManager.opToDefaultMode(key.op));
    }

    private boolean belongs(int uid, String packageName) {
        return packages.withUid(uid).anyMatch(app -> app.name().equals(packageName));
    }
}
