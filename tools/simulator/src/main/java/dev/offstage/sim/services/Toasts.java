package dev.offstage.sim.services;

import android.app.ActivityThread;
import android.app.ITransientNotification;
import android.app.NotificationManager;
import android.content.Context;
import android.hardware.display.DisplayManager;
import android.os.Binder;
import android.os.Build;
import android.os.Handler;
import android.os.IBinder;
import android.os.ServiceManager;
import android.view.Display;
import android.view.Gravity;
import android.view.View;
import android.view.accessibility.IAccessibilityManager;
import android.widget.Toast;
import android.widget.ToastPresenter;
import dev.offstage.sim.app.AppProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Journal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** The part of INotificationManager that shows toasts. System UI draws a text toast; an app draws its custom one. */
public final class Toasts {
    private static final long SHORT_MILLIS = 2000;
    private static final long LONG_MILLIS = 3500;

    private final Supplier<AppProcess> systemUi;
    private final Journal journal;
    private final Handler timer;
    private Runnable hideCurrent = () -> {};

    public Toasts(Supplier<AppProcess> systemUi, Journal journal, Handler timer) {
        this.systemUi = systemUi;
        this.journal = journal;
        this.timer = timer;
    }

    synchronized boolean enqueueToast(Call call) {
        ITransientNotification toast = call.get(ITransientNotification.class);
        replace(call, null, () -> call.caller.deliver(toast::hide));
        call.caller.deliver(() -> toast.show(new Binder()));
        return true;
    }

    synchronized boolean enqueueTextToast(Call call) {
        String text = call.last(CharSequence.class).toString();
        AppProcess ui = systemUi.get();
        AtomicReference<ToastPresenter> shown = new AtomicReference<>();
        replace(call, text, () -> ui.post(() -> Optional.ofNullable(shown.get()).ifPresent(toast -> toast.hide(null))));
        ui.post(() -> shown.set(show(call, text)));
        return true;
    }

    synchronized void cancelToast(Call call) {

        hide();
    }

    private void replace(Call call, String text, Runnable hideNext) {
        hide();
        hideCurrent = hideNext;
        journal.add("toasts", "package", call.string(0), "display", displayOf(call), "text", text);
        timer.postDelayed(this::hide, this, call.integer(0) == Toast.LENGTH_LONG ? LONG_MILLIS : SHORT_MILLIS);
    }

    private synchronized void hide() {
        timer.removeCallbacksAndMessages(this);
        hideCurrent.run();
        hideCurrent = () -> {};
    }

    /** Until Android 13, System UI shows every text toast on the main screen. */
    private static int displayOf(Call call) {
        boolean isText = call.name.equals("enqueueTextToast");
        return isText && Build.VERSION.SDK_INT < 33 ? Display.DEFAULT_DISPLAY : call.integer(1);
    }

    private static ToastPresenter show(Call call, String text) {
        Context app = ActivityThread.currentApplication();
        Display display = app.getSystemService(DisplayManager.class).getDisplay(displayOf(call));
        if (display == null) return null;
        Context context = app.createDisplayContext(display);
        ToastPresenter presenter = new ToastPresenter(
                context,
                IAccessibilityManager.Stub.asInterface(ServiceManager.getService(Context.ACCESSIBILITY_SERVICE)),
                NotificationManager.getService(),
                call.string(0));
        int gravity = Gravity.BOTTOM | Gravity.CENTER_HORIZONTAL;
        int offset = Math.round(48 * context.getResources().getDisplayMetrics().density);
        View view = ToastPresenter.getTextToastView(context, text);
        presenter.show(view, call.get(IBinder.class), new Binder(), call.integer(0), gravity, 0, offset, 0, 0, null);
        return presenter;
    }
}
