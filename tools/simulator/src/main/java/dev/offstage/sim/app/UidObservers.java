package dev.offstage.sim.app;

import android.app.ActivityManager;
import android.app.IUidObserver;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Permissions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The part of IActivityManager that tells when an app's process starts and ends. */
public final class UidObservers {
    private final Permissions permissions;
    private final Map<IUidObserver, AndroidProcess> observers = new ConcurrentHashMap<>();

    public UidObservers(Apps apps, Permissions permissions) {
        this.permissions = permissions;
        apps.onStart(app -> {
            int uid = app.process.uid();
            observers.values().removeIf(owner -> !owner.isAlive());
            observers.forEach((observer, owner) ->
                    owner.deliver(() -> observer.onUidStateChanged(uid, ActivityManager.PROCESS_STATE_TOP, 0, 0)));
            app.process.onDeath(
                    () -> observers.forEach((observer, owner) -> owner.deliver(() -> observer.onUidGone(uid, false))));
        });
    }

    @Also({"registerUidObserverForUids"})
    void registerUidObserver(Call call) {
        permissions.enforce(call, "PACKAGE_USAGE_STATS");
        if (call.get(int[].class) != null)
            throw new UnsupportedOperationException("The simulator observes all uids or none");
        observers.put(call.get(IUidObserver.class), call.caller);
    }

    void unregisterUidObserver(Call call) {
        observers.remove(call.get(IUidObserver.class));
    }
}
