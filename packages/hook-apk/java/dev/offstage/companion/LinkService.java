package dev.offstage.companion;

import android.app.Service;
import android.content.Intent;
import android.os.Bundle;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import dev.offstage.companion.notices.Notices;

/** Receives the daemon's Binder, and holds the ongoing notification for as long as there is something to show. */
public final class LinkService extends Service {
    /** How long the daemon that woke us has to say why. */
    private static final long LINGER_MILLIS = 3000;

    private final Handler main = new Handler(Looper.getMainLooper());
    private final Runnable watcher = this::onState;
    private final Runnable stopIfIdle = this::stopIfIdle;
    private Companion app;
    private State shown;
    private int lastStart;

    @Override
    public void onCreate() {
        app = Companion.of(this);
        app.watchers.add(watcher);
    }

    @Override
    public int onStartCommand(Intent intent, int flags, int startId) {
        lastStart = startId;
        Bundle extras = intent.getExtras();
        IBinder daemon = extras == null ? null : extras.getBinder("daemon");
        if (TapActivity.holdsTap(intent)) {
            app.link.send(TapActivity.messageIn(intent));
        } else {
            app.serving = true;
            showNotification();
        }
        if (daemon != null) {
            app.link.greet(daemon);
        }
        main.removeCallbacks(stopIfIdle);
        main.postDelayed(stopIfIdle, LINGER_MILLIS);
        // The gateway starts us again if it still needs us.
        return START_NOT_STICKY;
    }

    @Override
    public void onDestroy() {
        app.serving = false;
        app.watchers.remove(watcher);
        main.removeCallbacks(stopIfIdle);
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }

    private void onState() {
        if (!app.serving) {
            return;
        }
        if (shown.active && !app.state.active) {
            stopIfIdle();
        } else if (shown.status != app.state.status || !shown.title.equals(app.state.title)) {
            // Android drops a notification's updates when they come too fast, so only changes are sent.
            showNotification();
        }
        shown = app.state;
    }

    private void showNotification() {
        shown = app.state;
        startForeground(Notices.STATUS_ID, app.notices.status(shown));
    }

    private void stopIfIdle() {
        if (!app.state.active || !app.serving) {
            app.serving = false;
            stopSelf(lastStart);
        }
    }
}
