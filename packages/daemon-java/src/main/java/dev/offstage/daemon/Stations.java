package dev.offstage.daemon;

import android.app.Notification;
import android.content.Context;
import android.os.Handler;
import android.view.Display;
import android.view.accessibility.AccessibilityEvent;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.android.Displays;
import dev.offstage.daemon.android.Injector;
import dev.offstage.daemon.apps.TaskKeeper;
import dev.offstage.daemon.display.HiddenDisplay;
import dev.offstage.daemon.display.MainScreen;
import dev.offstage.daemon.display.Screen;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Link;
import dev.offstage.daemon.link.Request;
import dev.offstage.daemon.tree.Automation;
import dev.offstage.daemon.undo.Tweaks;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.json.JSONObject;

/** The displays that the gateway may work on: the main screen and those that we created. */
final class Stations {
    private final Map<Integer, Station> byId = new ConcurrentHashMap<>();
    private final Link link;
    private final Handler handler;
    private final Displays displays;
    private final Injector injector;
    private final TaskKeeper tasks;
    private final Tweaks tweaks;
    private final Automation automation;
    private boolean closed;

    Stations(Context context, Link link, Handler handler, TaskKeeper tasks, Tweaks tweaks, long automationIdleMillis) {
        this.link = link;
        this.handler = handler;
        this.tasks = tasks;
        this.tweaks = tweaks;
        displays = new Displays(context);
        injector = new Injector(context);
        automation = new Automation(handler, automationIdleMillis, this::onEvent);
        add(new MainScreen(handler));
    }

    Station get(int displayId) {
        Station station = byId.get(displayId);
        if (station == null) {
            throw new Failure("display_gone", "The hidden display is gone.");
        }
        return station;
    }

    synchronized JSONObject create(Request request) throws Exception {
        if (closed) {
            throw new Failure("display_gone", "The daemon is ending.");
        }
        HiddenDisplay display = new HiddenDisplay(displays, request.args, handler);
        add(display);
        try {
            tasks.watch(display.id());
            JSONObject description = display.describe();
            request.requireWanted();
            return description;
        } catch (Exception e) {
            // The gateway will never learn of this display, which would keep the phone awake.
            release(display.id());
            throw e;
        }
    }

    synchronized void release(int displayId) throws Exception {
        Station station = byId.remove(displayId);
        if (station == null) {
            return;
        }
        try {
            station.stopWork();
            if (displayId != Display.DEFAULT_DISPLAY) {
                tasks.vacate(displayId);
            }
            station.rotation.restore();
        } finally {
            station.screen.close();
            if (byId.size() <= 1) {
                automation.releaseIfUnused();
            }
        }
    }

    synchronized void releaseAll() {
        closed = true;
        for (int displayId : byId.keySet()) {
            try {
                release(displayId);
            } catch (Exception e) {
                System.err.println("Could not clean up display " + displayId + ": " + e);
            }
        }
    }

    private void add(Screen screen) {
        byId.put(screen.id(), new Station(screen, injector, automation, tweaks));
    }

    private void onEvent(AccessibilityEvent event) {
        int type = event.getEventType();
        boolean toast = type == AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED;
        if (toast) {
            // The owner's notifications come as the same type, and are none of our business.
            if (event.getParcelableData() instanceof Notification
                    || event.getText().isEmpty()) {
                return;
            }
            link.emit(
                    "toast",
                    Json.of(
                            "package",
                            String.valueOf(event.getPackageName()),
                            "text",
                            String.join(" ", event.getText())));
        }
        int displayId = Accessibility.displayId(event);
        // A toast has no display, and before Android 13 neither has a window that we have not read yet.
        boolean anywhere = toast
                || displayId == Display.INVALID_DISPLAY
                        && (type == AccessibilityEvent.TYPE_WINDOWS_CHANGED
                                || type == AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED);
        for (Station station : byId.values()) {
            if (anywhere || station.screen.id() == displayId || station.tree.hasWindow(event.getWindowId())) {
                station.screen.pulse.onEvent();
            }
        }
    }
}
