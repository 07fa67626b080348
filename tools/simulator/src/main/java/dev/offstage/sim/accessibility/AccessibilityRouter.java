package dev.offstage.sim.accessibility;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.accessibilityservice.IAccessibilityServiceClient;
import android.accessibilityservice.IAccessibilityServiceConnection;
import android.os.Binder;
import android.os.Build;
import android.os.SystemClock;
import android.view.IWindow;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.IAccessibilityInteractionConnection;
import android.view.accessibility.IAccessibilityManagerClient;
import com.android.internal.util.IntPair;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.services.PowerService;
import dev.offstage.sim.services.SettingsProvider;
import dev.offstage.sim.wm.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stands in for IAccessibilityManager: routes between apps' windows and the one UiAutomation. */
@Ignores({"getRecommendedTimeoutMillis", "getFocusStrokeWidth", "getFocusColor", "removeClient"})
public final class AccessibilityRouter {
    /** These pass whatever their window; any other event must come from a window that is reported. */
    private static final int ALWAYS_DISPATCHED = AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED
            | AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED
            | AccessibilityEvent.TYPE_ANNOUNCEMENT;

    private final Scene scene;
    private final Permissions permissions;
    private final EnabledServices services;
    private final PowerService power;
    private final WindowList windows;
    private final Map<IAccessibilityManagerClient, AndroidProcess> clients = new HashMap<>();
    private final Set<String> muted = new HashSet<>();
    private Map<Integer, WindowList.Entry> reported = Map.of();
    /** A new window's announcement waits until the window is in the list. */
    private final Map<Integer, AccessibilityEvent> postponed = new HashMap<>();

    private Automation automation;
    private int nextConnectionId = 1;
    private int state;

    public AccessibilityRouter(
            Scene scene, Permissions permissions, Packages packages, SettingsProvider settings, PowerService power) {
        this.scene = scene;
        this.permissions = permissions;
        this.power = power;
        services = new EnabledServices(packages, settings);
        windows = new WindowList(scene);
        scene.afterUpdate(this::reportWindowChanges);
        settings.onChange(() -> {
            synchronized (scene) {
                updateClients(true);
            }
        });
    }

    /** Drops an app's events, so that a client's node cache goes stale as it does with some UI toolkits. */
    public void setMuted(String packageName, boolean isMuted) {
        if (isMuted) muted.add(packageName);
        else muted.remove(packageName);
    }

    /** Null while no UiAutomation is connected. */
    public Map<String, Object> holder() {
        return automation == null
                ? null
                : Journal.entry("pid", automation.owner.pid(), "suppressesServices", automation.suppressesServices);
    }

    long addClient(Call call) {
        clients.put(call.get(IAccessibilityManagerClient.class), call.caller);
        return IntPair.of(state, AccessibilityEvent.TYPES_ALL_MASK);
    }

    int addAccessibilityInteractionConnection(Call call) {
        int id = windows.add(
                call.get(IWindow.class),
                call.get(IAccessibilityInteractionConnection.class),
                call.string(0),
                call.caller);
        reportWindowChanges();
        scene.notifyAll();
        return id;
    }

    void removeAccessibilityInteractionConnection(Call call) {
        windows.remove(call.get(IWindow.class));
        reportWindowChanges();
    }

    void sendAccessibilityEvent(Call call) {
        AccessibilityEvent event = call.get(AccessibilityEvent.class);
        if (automation == null || muted.contains(call.caller.name())) return;
        boolean isReported = reported.containsKey(event.getWindowId());
        if ((event.getEventType() & ALWAYS_DISPATCHED) == 0 && !isReported) return;
        AccessibilityEvent copy = Binders.copy(event, AccessibilityEvent.CREATOR);
        boolean isEarly = event.getEventType() == AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED
                && event.getWindowId() >= 0
                && !isReported;
        if (isEarly) postponed.put(event.getWindowId(), copy);
        else forward(copy);
    }

    List<AccessibilityServiceInfo> getEnabledAccessibilityServiceList(Call call) {
        return running();
    }

    List<AccessibilityServiceInfo> getInstalledAccessibilityServiceList(Call call) {
        return services.installed();
    }

    void registerUiTestAutomationService(Call call) {
        permissions.enforce(call, "RETRIEVE_WINDOW_CONTENT");
        if (automation != null) {
            throw new IllegalStateException(
                    "UiAutomationService " + call.get(IAccessibilityServiceClient.class) + "already registered!");
        }
        int connectionId = nextConnectionId++;
        // A node action counts as the owner's activity on the main screen.
        Automation fresh = new Automation(call, connectionId, scene, windows, () -> power.userActivity(scene.main()));
        automation = fresh;
        scene.journal.add("uiAutomations", "pid", call.caller.pid(), "suppressesServices", fresh.suppressesServices);
        call.caller.onDeath(() -> release(fresh));
        IAccessibilityServiceConnection connection =
                Binders.standIn(IAccessibilityServiceConnection.class, fresh, scene);
        call.caller.deliver(() -> fresh.client.init(connection, connectionId, new Binder()));
        updateClients(fresh.suppressesServices);
    }

    void unregisterUiTestAutomationService(Call call) {
        if (automation == null || automation.client != call.get(IAccessibilityServiceClient.class)) {
            throw new IllegalStateException("UiAutomationService " + call.arguments[0] + " not registered!");
        }
        release(automation);
    }

    private void release(Automation leaving) {
        synchronized (scene) {
            if (automation != leaving) return;
            leaving.disconnect();
            postponed.clear();
            automation = null;
            updateClients(leaving.suppressesServices);
        }
    }

    private void forward(AccessibilityEvent event) {
        WindowList.Entry entry = reported.get(event.getWindowId());
        if (Build.VERSION.SDK_INT >= 33 && entry != null && event.getDisplayId() < 0)
            event.setDisplayId(entry.screen().id);
        automation.send(event);
    }

    private List<AccessibilityServiceInfo> running() {
        return automation != null && automation.suppressesServices ? new ArrayList<>() : services.enabled();
    }

    private void updateClients(boolean servicesChanged) {
        int now =
                automation != null || !running().isEmpty() ? AccessibilityManager.STATE_FLAG_ACCESSIBILITY_ENABLED : 0;
        boolean stateChanged = now != state;
        state = now;
        clients.values().removeIf(owner -> !owner.isAlive());
        clients.forEach((client, owner) -> owner.deliver(() -> {
            if (stateChanged) client.setState(now);
            if (servicesChanged) client.notifyServicesStateChanged(0);
        }));
    }

    private void reportWindowChanges() {
        Map<Integer, WindowList.Entry> before = reported;
        reported = windows.entries();
        if (automation == null) return;
        before.forEach((id, old) -> {
            WindowList.Entry now = reported.get(id);
            if (now == null || now.screen() != old.screen())
                windowChanged(old, AccessibilityEvent.WINDOWS_CHANGE_REMOVED);
        });
        reported.forEach((id, now) -> {
            windowChanged(now, changes(before.get(id), now));
            if (postponed.containsKey(id)) forward(postponed.remove(id));
        });
    }

    private static int changes(WindowList.Entry old, WindowList.Entry now) {
        if (old == null || old.screen() != now.screen()) return AccessibilityEvent.WINDOWS_CHANGE_ADDED;
        int focus = AccessibilityEvent.WINDOWS_CHANGE_FOCUSED | AccessibilityEvent.WINDOWS_CHANGE_ACTIVE;
        return (old.frame().equals(now.frame()) ? 0 : AccessibilityEvent.WINDOWS_CHANGE_BOUNDS)
                | (old.layer() == now.layer() ? 0 : AccessibilityEvent.WINDOWS_CHANGE_LAYER)
                | (old.focused() == now.focused() ? 0 : focus);
    }

    private void windowChanged(WindowList.Entry entry, int changes) {
        if (changes == 0 || !automation.tracksWindows()) return;
        AccessibilityEvent event = AccessibilityEvent.obtain(AccessibilityEvent.TYPE_WINDOWS_CHANGED);
        event.setWindowId(entry.connection().id());
        event.setWindowChanges(changes);
        event.setImportantForAccessibility(true);
        event.setEventTime(SystemClock.uptimeMillis());
        // Android 13 looks the display up by the window, so it finds none for one that has gone.
        if (Build.VERSION.SDK_INT >= 34) event.setDisplayId(entry.screen().id);
        forward(event);
    }
}
