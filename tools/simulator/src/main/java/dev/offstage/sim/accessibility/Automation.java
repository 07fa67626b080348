package dev.offstage.sim.accessibility;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.accessibilityservice.IAccessibilityServiceClient;
import android.app.UiAutomation;
import android.graphics.Region;
import android.os.Build;
import android.os.Bundle;
import android.os.SystemClock;
import android.view.accessibility.AccessibilityCache;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityWindowInfo;
import android.view.accessibility.IAccessibilityInteractionConnectionCallback;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.wm.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The one connected UiAutomation. It stands in for IAccessibilityServiceConnection. */
@Ignores({"setAttributionTag", "setCacheEnabled", "setOnKeyEventResult"})
final class Automation {
    private static final int CACHE_EVENTS = AccessibilityCache.CACHE_CRITICAL_EVENTS_MASK;
    private static final long CONNECTIONS_TIMEOUT_MILLIS = 1000;

    final IAccessibilityServiceClient client;
    final AndroidProcess owner;
    final boolean suppressesServices;
    private final Scene scene;
    private final WindowList windows;
    private final int connectionId;
    private final Runnable onAction;
    private final long connectedAt = SystemClock.uptimeMillis();
    private AccessibilityServiceInfo info;
    private boolean connected = true;

    Automation(Call registration, int connectionId, Scene scene, WindowList windows, Runnable onAction) {
        this.connectionId = connectionId;
        this.scene = scene;
        this.windows = windows;
        this.onAction = onAction;
        client = registration.get(IAccessibilityServiceClient.class);
        owner = registration.caller;
        info = registration.get(AccessibilityServiceInfo.class);
        suppressesServices =
                (registration.last(int.class) & UiAutomation.FLAG_DONT_SUPPRESS_ACCESSIBILITY_SERVICES) == 0;
    }

    void disconnect() {
        connected = false;
    }

    boolean tracksWindows() {
        return connected && has(AccessibilityServiceInfo.FLAG_RETRIEVE_INTERACTIVE_WINDOWS);
    }

    /** Events that keep the client's cache right reach it even when its listener has not asked for them. */
    void send(AccessibilityEvent event) {
        boolean wanted = (info.eventTypes & event.getEventType()) != 0
                && (event.getWindowId() < 0
                        || event.isImportantForAccessibility()
                        || has(AccessibilityServiceInfo.FLAG_INCLUDE_NOT_IMPORTANT_VIEWS));
        if (!wanted && (event.getEventType() & CACHE_EVENTS) == 0) return;
        event.setConnectionId(connectionId);
        event.setSealed(true);
        owner.deliver(() -> client.onAccessibilityEvent(event, wanted));
    }

    AccessibilityServiceInfo getServiceInfo(Call call) {
        return Binders.copy(info, AccessibilityServiceInfo.CREATOR);
    }

    void setServiceInfo(Call call) {
        info = Binders.copy(call.get(AccessibilityServiceInfo.class), AccessibilityServiceInfo.CREATOR);
    }

    AccessibilityWindowInfo.WindowListSparseArray getWindows(Call call) throws InterruptedException {
        if (!tracksWindows()) return null;
        awaitConnections();
        var byDisplay = new AccessibilityWindowInfo.WindowListSparseArray();
        windows.screens().forEach(screen -> byDisplay.put(screen.id, new ArrayList<>()));
        windows.entries()
                .values()
                .forEach(entry -> byDisplay.get(entry.screen().id).add(describe(entry)));
        return byDisplay;
    }

    AccessibilityWindowInfo getWindow(Call call) {
        WindowList.Entry entry = tracksWindows() ? windows.find(call.integer(0)) : null;
        return entry == null ? null : describe(entry);
    }

    /** The window answers the client directly, from its own main thread. */
    @Also({"findAccessibilityNodeInfosByText", "findAccessibilityNodeInfosByViewId", "findFocus", "focusSearch"})
    String[] findAccessibilityNodeInfoByAccessibilityId(Call call) throws InterruptedException {
        WindowList.Entry entry = target(call);
        if (entry == null) return null;
        boolean byId = call.name.endsWith("AccessibilityId");
        boolean hasKind = call.name.startsWith("findFocus") || call.name.equals("focusSearch");
        int prefetch = byId ? call.integer(2) : 0;
        List<Object> values =
                new ArrayList<>(Arrays.asList(call.get(long.class), call.string(0), call.get(Bundle.class)));
        if (hasKind) values.add(call.integer(1));
        values.add(call.integer(hasKind ? 2 : 1));
        if (!entry.exposed().equals(new Region(entry.frame()))) values.add(entry.exposed());
        ask(entry, call, values, prefetch);
        return new String[] {entry.connection().packageName()};
    }

    boolean performAccessibilityAction(Call call) throws InterruptedException {
        WindowList.Entry entry = target(call);
        if (entry == null) return false;
        Bundle arguments = Binders.copy(call.get(Bundle.class), Bundle.CREATOR);
        onAction.run();
        ask(
                entry,
                call,
                new ArrayList<>(Arrays.asList(call.get(long.class), call.integer(1), arguments, call.integer(2))),
                0);
        return true;
    }

    private void ask(WindowList.Entry entry, Call call, List<Object> values, int prefetch) {
        values.addAll(List.of(
                Answers.copiedTo(call.get(IAccessibilityInteractionConnectionCallback.class)),
                prefetch | fetchFlags(),
                owner.pid(),
                call.last(long.class)));
        WindowList.Connection connection = entry.connection();
        connection.owner().deliver(() -> Reflect.call(connection.remote(), call.name, values.toArray()));
    }

    private WindowList.Entry target(Call call) throws InterruptedException {
        awaitConnections();
        return connected ? windows.find(call.integer(0)) : null;
    }

    /** Windows connect only once accessibility is on, so the first questions give them a moment. */
    private void awaitConnections() throws InterruptedException {
        long left = connectedAt + CONNECTIONS_TIMEOUT_MILLIS - SystemClock.uptimeMillis();
        if (left > 0) scene.await(left, windows::allConnected);
    }

    /** Android 13 moved these bits to make room for more ways to prefetch. */
    private int fetchFlags() {
        int unimportantViews = Build.VERSION.SDK_INT >= 33 ? 0x80 : 0x8;
        int flags = has(AccessibilityServiceInfo.FLAG_INCLUDE_NOT_IMPORTANT_VIEWS) ? unimportantViews : 0;
        if (has(AccessibilityServiceInfo.FLAG_REPORT_VIEW_IDS)) flags |= unimportantViews << 1;
        if (Build.VERSION.SDK_INT >= 34 && info.isAccessibilityTool()) flags |= unimportantViews << 2;
        return flags;
    }

    private AccessibilityWindowInfo describe(WindowList.Entry entry) {
        AccessibilityWindowInfo window = WindowList.describe(entry);
        window.setConnectionId(connectionId);
        return window;
    }

    private boolean has(int flag) {
        return (info.flags & flag) != 0;
    }
}
