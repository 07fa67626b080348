package dev.offstage.sim.app;

import android.app.ActivityThread;
import android.app.ForegroundServiceStartNotAllowedException;
import android.app.MissingForegroundServiceTypeException;
import android.app.Notification;
import android.app.Service;
import android.app.ServiceStartArgs;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ParceledListSlice;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.content.res.CompatibilityInfo;
import android.os.Binder;
import android.os.Build;
import android.os.Handler;
import android.os.IBinder;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.services.Notifications;
import dev.offstage.sim.wm.Scene;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The part of IActivityManager that starts and stops apps' services. None can be bound, and none restarts. */
public final class StartedServices {
    private static final long FOREGROUND_TIMEOUT_MILLIS = 30_000;
    private static final String NEVER_FOREGROUND =
            "Context.startForegroundService() did not then call Service.startForeground()";

    private final Scene scene;
    private final Apps apps;
    private final Packages packages;
    private final Permissions permissions;
    private final Notifications notifications;
    private final Handler timer;
    private final Map<List<Object>, Running> running = new LinkedHashMap<>();

    /** Also the service's token. */
    private static final class Running extends Binder {
        ServiceInfo info;
        AppProcess app;
        int lastStartId;
        boolean owesForeground;
        /** Its notification's id while it is in the foreground, else 0. */
        int foregroundId;
    }

    public StartedServices(
            Scene scene,
            Apps apps,
            Packages packages,
            Permissions permissions,
            Notifications notifications,
            Handler timer) {
        this.scene = scene;
        this.apps = apps;
        this.packages = packages;
        this.permissions = permissions;
        this.notifications = notifications;
        this.timer = timer;
    }

    public List<Map<String, Object>> describe() {
        return running.values().stream()
                .map(service -> Journal.entry(
                        "name",
                        service.info.getComponentName().flattenToShortString(),
                        "foreground",
                        service.foregroundId != 0))
                .toList();
    }

    /**
     * Returns the service's name; null if there is none; or a refusal in the form that ContextImpl turns into an
     * exception.
     *
     * @param byOwner whether the owner's tap on a notification caused it, which lifts the background limits
     */
    public ComponentName start(int callerUid, Intent intent, boolean foreground, int user, boolean byOwner) {
        List<ResolveInfo> matches = packages.services(intent, null, user);
        if (matches.isEmpty()) return null;
        ServiceInfo info = matches.get(0).serviceInfo;
        String missing = permissions.missingFor(callerUid, info, info.permission);
        if (missing != null) return new ComponentName("!", missing);
        synchronized (scene) {
            boolean isPrivileged = callerUid < android.os.Process.FIRST_APPLICATION_UID;
            if (!byOwner && !foreground && !isActive(info.applicationInfo.uid)) {
                return new ComponentName("?", "app is in background uid " + info.applicationInfo.uid);
            }
            if (!byOwner && foreground && !isPrivileged && Build.VERSION.SDK_INT >= 31 && !isActive(callerUid)) {
                throw new ForegroundServiceStartNotAllowedException(
                        "startForegroundService() not allowed: " + info.name);
            }
            Running service = running.computeIfAbsent(key(info), key -> create(info));
            if (foreground && service.foregroundId == 0 && !service.owesForeground) awaitForeground(service);
            Intent delivered = Binders.copy(intent, Intent.CREATOR);
            var arguments = List.of(new ServiceStartArgs(false, ++service.lastStartId, 0, delivered));
            service.app.thaw();
            schedule(service, "scheduleServiceArgs", new ParceledListSlice<>(arguments));
            return info.getComponentName();
        }
    }

    ComponentName startService(Call call) {
        permissions.enforcePackage(call.caller, call.string(1));
        int user = permissions.user(call.caller, call.last(int.class));
        return start(call.caller.uid(), call.get(Intent.class), call.get(boolean.class), user, false);
    }

    int stopService(Call call) {
        int user = permissions.user(call.caller, call.last(int.class));
        synchronized (scene) {
            for (ResolveInfo match : packages.services(call.get(Intent.class), null, user)) {
                ServiceInfo info = match.serviceInfo;
                if (permissions.missingFor(call.caller.uid(), info, info.permission) != null) return -1;
                if (stop(running.get(key(info)))) return 1;
            }
            return 0;
        }
    }

    boolean stopServiceToken(Call call) {
        Running service = (Running) call.get(IBinder.class);
        synchronized (scene) {
            return (call.integer(0) < 0 || call.integer(0) == service.lastStartId) && stop(service);
        }
    }

    void setServiceForeground(Call call) {
        Running service = (Running) call.get(IBinder.class);
        int id = call.integer(0);
        synchronized (scene) {
            if (!running.containsValue(service)) return;
            if (id == 0) {
                leaveForeground(service, (call.integer(1) & Service.STOP_FOREGROUND_REMOVE) != 0);
                return;
            }
            enforceType(call, service.info, call.integer(2));
            if (service.foregroundId != id) leaveForeground(service, true);
            service.owesForeground = false;
            service.foregroundId = id;
            if (!notifications.post(call.caller, null, id, call.get(Notification.class), true)) {
                service.app.crash("Bad notification for startForeground");
            }
        }
    }

    private void enforceType(Call call, ServiceInfo info, int asked) {
        permissions.enforce(call, "FOREGROUND_SERVICE");
        int declared = info.getForegroundServiceType();
        int type = asked == ServiceInfo.FOREGROUND_SERVICE_TYPE_MANIFEST ? declared : asked;
        if ((type & declared) != type) {
            throw new IllegalArgumentException("foregroundServiceType " + type + " is not a subset of the manifest's");
        }
        if (Build.VERSION.SDK_INT < 34 || info.applicationInfo.targetSdkVersion < 34) return;
        if (type == 0) throw new MissingForegroundServiceTypeException("Starting FGS without a type");
        if ((type & ServiceInfo.FOREGROUND_SERVICE_TYPE_SPECIAL_USE) != 0) {
            permissions.enforce(call, "FOREGROUND_SERVICE_SPECIAL_USE");
        }
    }

    private Running create(ServiceInfo info) {
        Running service = new Running();
        service.info = info;
        service.app = apps.processOf(info.applicationInfo);
        service.app.process.onDeath(() -> {
            synchronized (scene) {
                if (running.remove(key(info), service)) leaveForeground(service, true);
            }
        });
        schedule(service, "scheduleCreateService", info, CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        return service;
    }

    private void awaitForeground(Running service) {
        service.owesForeground = true;
        timer.postDelayed(
                () -> {
                    synchronized (scene) {
                        if (service.owesForeground) stop(service);
                    }
                },
                FOREGROUND_TIMEOUT_MILLIS);
    }

    private boolean stop(Running service) {
        if (service == null || !running.remove(key(service.info), service)) return false;
        leaveForeground(service, true);
        schedule(service, "scheduleStopService");
        if (service.owesForeground) service.app.crash(NEVER_FOREGROUND);
        return true;
    }

    private void leaveForeground(Running service, boolean removesNotification) {
        if (service.foregroundId != 0)
            notifications.detach(service.app.process, service.foregroundId, removesNotification);
        service.foregroundId = 0;
    }

    private boolean isActive(int uid) {
        return scene.isSeen(uid)
                || running.values().stream()
                        .filter(service -> service.info.applicationInfo.uid == uid)
                        .anyMatch(service -> service.foregroundId != 0 || service.owesForeground);
    }

    private static void schedule(Running service, String method, Object... values) {
        Object[] all = Stream.concat(Stream.of(service), Arrays.stream(values)).toArray();
        service.app.post(
                () -> Reflect.call(Reflect.get(ActivityThread.currentActivityThread(), "mAppThread"), method, all));
    }

    private static List<Object> key(ServiceInfo info) {
        return List.of(info.getComponentName(), info.applicationInfo.uid);
    }
}
