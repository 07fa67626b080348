package dev.offstage.daemon.tree;

import android.app.UiAutomation;
import android.os.Handler;
import android.view.accessibility.AccessibilityEvent;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Failure;

/** The phone's one UiAutomation connection: taken on first use, and given back when idle so that other tools can have it. */
public final class Automation {
    private static final int EVENTS = AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED
            | AccessibilityEvent.TYPE_WINDOWS_CHANGED
            | AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED
            | AccessibilityEvent.TYPE_VIEW_SCROLLED
            | AccessibilityEvent.TYPE_VIEW_TEXT_CHANGED
            | AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED;

    private final Handler handler;
    private final UiAutomation.OnAccessibilityEventListener listener;
    private final long idleMillis;
    private final Runnable expire = this::releaseIfUnused;
    private UiAutomation connection;
    private int generation;
    private int users;

    /** Work that needs the connection. The generation changes with each new one, and window ids change with it. */
    public interface Use<T> {
        T with(UiAutomation connection, int generation) throws Exception;
    }

    public Automation(Handler handler, long idleMillis, UiAutomation.OnAccessibilityEventListener listener) {
        this.handler = handler;
        this.idleMillis = idleMillis;
        this.listener = listener;
    }

    public <T> T use(Use<T> work) throws Exception {
        UiAutomation held;
        int heldGeneration;
        synchronized (this) {
            if (connection == null) {
                connect();
            }
            users++;
            held = connection;
            heldGeneration = generation;
        }
        try {
            return work.with(held, heldGeneration);
        } finally {
            synchronized (this) {
                users--;
                handler.removeCallbacks(expire);
                handler.postDelayed(expire, idleMillis);
            }
        }
    }

    public synchronized void releaseIfUnused() {
        if (connection != null && users == 0) {
            UiAutomation released = connection;
            connection = null;
            Accessibility.disconnect(released);
        }
    }

    private void connect() {
        try {
            connection = Accessibility.connect(handler.getLooper(), EVENTS);
        } catch (IllegalStateException e) {
            if (String.valueOf(e.getMessage()).contains("already registered")) {
                throw new Failure("automation_busy", "Another tool holds the phone's one UiAutomation connection.");
            }
            throw e;
        }
        generation++;
        connection.setOnAccessibilityEventListener(listener);
    }
}
