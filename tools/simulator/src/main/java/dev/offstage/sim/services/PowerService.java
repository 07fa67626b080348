package dev.offstage.sim.services;

import android.os.Build;
import android.os.Handler;
import android.os.IBinder;
import android.os.PowerManager;
import android.os.SystemClock;
import android.provider.Settings;
import android.view.Display;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Stands in for IPowerManager: each display group sleeps once it has been idle for the timeout. */
@Ignores({"isPowerSaveMode", "isDeviceIdleMode", "updateWakeLockWorkSource"})
public final class PowerService {
    private static final Set<Integer> SCREEN_LOCK_LEVELS = Set.of(
            PowerManager.SCREEN_DIM_WAKE_LOCK, PowerManager.SCREEN_BRIGHT_WAKE_LOCK, PowerManager.FULL_WAKE_LOCK);

    private final Scene scene;
    private final Permissions permissions;
    private final SettingsProvider settings;
    private final Handler timer;
    private final Map<Integer, Group> groups = new TreeMap<>();
    private final Map<IBinder, WakeLock> wakeLocks = new HashMap<>();
    private final Runnable checkIdle = this::checkIdle;
    /** The keyguard shortens every group's timeout, even with the main screen off. */
    private long lockedTimeoutMillis = 10_000;

    private static final class Group {
        boolean awake = true;
        long lastActivity = SystemClock.uptimeMillis();
        int userActivityCalls;
    }

    private record WakeLock(String tag, boolean keepsScreenOn, int displayId) {}

    public PowerService(Scene scene, Permissions permissions, SettingsProvider settings, Handler timer) {
        this.scene = scene;
        this.permissions = permissions;
        this.settings = settings;
        this.timer = timer;
        scene.decideAwakeWith(screen -> group(screen).awake);
        scene.afterUpdate(() -> {
            groups.keySet().removeIf(id -> scene.screens.stream().noneMatch(screen -> screen.powerGroup() == id));
            schedule();
        });
        settings.onChange(() -> timer.post(checkIdle));
    }

    public void setLockedTimeout(long millis) {
        lockedTimeoutMillis = millis;
        schedule();
    }

    /** It cannot wake a group that sleeps. */
    public void userActivity(Screen screen) {
        group(screen).lastActivity = SystemClock.uptimeMillis();
    }

    /** The phone locks when its main screen goes off. */
    public void setAwake(Screen screen, boolean awake) {
        group(screen).awake = awake;
        userActivity(screen);
        if (!awake && screen.powerGroup() == 0) scene.locked = true;
        scene.update();
    }

    public Map<String, Object> describe() {
        List<Object> described = new ArrayList<>();
        groups.forEach((id, group) -> described.add(
                Journal.entry("id", id, "awake", group.awake, "userActivityCalls", group.userActivityCalls)));
        return Journal.entry(
                "groups",
                described,
                "wakeLocks",
                wakeLocks.values().stream().map(WakeLock::tag).toList());
    }

    void userActivity(Call call) {
        // Android drops the call of one who lacks the permission, with only a log line.
        if (!permissions.holds(call.caller.uid(), "DEVICE_POWER")) return;
        if (call.get(long.class) > SystemClock.uptimeMillis()) {
            throw new IllegalArgumentException("event time must not be in the future");
        }
        Screen screen = Build.VERSION.SDK_INT >= 31 ? scene.screen(call.integer(0)) : scene.main();
        if (screen == null) return;
        group(screen).userActivityCalls++;
        userActivity(screen);
    }

    boolean isInteractive(Call call) {
        return groups.values().stream().anyMatch(group -> group.awake);
    }

    boolean isDisplayInteractive(Call call) {
        Screen screen = scene.screen(call.integer(0));
        return screen != null && screen.awake;
    }

    @Also({"wakeUpWithDisplayId"})
    void wakeUp(Call call) {
        permissions.enforce(call, "DEVICE_POWER");
        Screen screen = call.name.equals("wakeUp") ? scene.main() : scene.screen(call.last(int.class));
        if (screen != null) setAwake(screen, true);
    }

    void goToSleep(Call call) {
        permissions.enforce(call, "DEVICE_POWER");
        setAwake(scene.main(), false);
    }

    void acquireWakeLock(Call call) {
        permissions.enforce(call, "WAKE_LOCK");
        IBinder token = call.get(IBinder.class);
        boolean keepsScreenOn = SCREEN_LOCK_LEVELS.contains(call.integer(0) & PowerManager.WAKE_LOCK_LEVEL_MASK);
        int displayId = Build.VERSION.SDK_INT >= 31 ? call.integer(1) : Display.INVALID_DISPLAY;
        wakeLocks.put(token, new WakeLock(call.string(0), keepsScreenOn, displayId));
        call.caller.onDeath(() -> release(token));
    }

    void releaseWakeLock(Call call) {
        release(call.get(IBinder.class));
    }

    private void release(IBinder token) {
        synchronized (scene) {
            wakeLocks.remove(token);
            schedule();
        }
    }

    private Group group(Screen screen) {
        return groups.computeIfAbsent(screen.powerGroup(), id -> new Group());
    }

    private void checkIdle() {
        synchronized (scene) {
            for (Screen screen : List.copyOf(scene.screens)) {
                if (sleepsAt(screen) <= SystemClock.uptimeMillis()) setAwake(screen, false);
            }
            schedule();
        }
    }

    private void schedule() {
        timer.removeCallbacks(checkIdle);
        long next = scene.screens.stream().mapToLong(this::sleepsAt).min().orElse(Long.MAX_VALUE);
        if (next != Long.MAX_VALUE) timer.postAtTime(checkIdle, next);
    }

    private long sleepsAt(Screen screen) {
        boolean held = wakeLocks.values().stream()
                .filter(WakeLock::keepsScreenOn)
                .anyMatch(lock -> {
                    Screen target = scene.screen(lock.displayId);
                    return lock.displayId < 0 || target != null && target.powerGroup() == screen.powerGroup();
                });
        if (held || !group(screen).awake) return Long.MAX_VALUE;
        Long set = com.google.common.primitives.Longs.tryParse(
                Objects.toString(settings.get("system", Settings.System.SCREEN_OFF_TIMEOUT), ""));
        long timeout = set != null ? set : 15_000;
        return group(screen).lastActivity + (scene.locked ? Math.min(timeout, lockedTimeoutMillis) : timeout);
    }
}
