package dev.offstage.sim.os;

import android.os.Build;
import android.os.Handler;
import android.os.Message;
import android.os.SystemClock;
import android.view.DisplayEventReceiver;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.shadow.api.Shadow;

/** Real time, and a 60 Hz vsync that ticks only for those who ask. */
public final class Clock {
    private static final long FRAME_NANOS = 1_000_000_000L / 60;

    private Clock() {}

    public static void install() {
        Hooks.on(SystemClock.class, "uptimeMillis elapsedRealtime", call -> System.nanoTime() / 1_000_000);
        Hooks.on(SystemClock.class, "uptimeNanos elapsedRealtimeNanos", call -> System.nanoTime());
        Hooks.on(SystemClock.class, "sleep", call -> {
            long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(call.get(long.class));
            boolean interrupted = false;
            while (System.nanoTime() < end) {
                call.caller.checkAlive();
                LockSupport.parkNanos(end - System.nanoTime());
                interrupted |= Thread.interrupted();
            }
            call.caller.checkAlive();
            if (interrupted) Thread.currentThread().interrupt();
            return null;
        });
        Hooks.on(DisplayEventReceiver.class, "scheduleVsync", call -> {
            long vsync = (System.nanoTime() / FRAME_NANOS + 1) * FRAME_NANOS;
            Handler handler = Reflect.get(Reflect.get(call.self, "this$0"), "mHandler");
            Message tick = Message.obtain(handler, () -> Reflect.call(call.self, "onVsync", vsync, vsyncData()));
            tick.setAsynchronous(true);
            handler.sendMessageAtTime(tick, vsync / 1_000_000 + 1);
            return null;
        });
        Hooks.on(DisplayEventReceiver.class, "getLatestVsyncEventData", call -> vsyncData());
    }

    private static Object vsyncData() {
        if (Build.VERSION.SDK_INT < 31) return null;
        Object data = Shadow.newInstanceOf(Reflect.type("android.view.DisplayEventReceiver$VsyncEventData"));
        Reflect.setIfPresent(data, "frameInterval", FRAME_NANOS);
        Reflect.setIfPresent(data, "frameTimelinesLength", 1);
        return data;
    }
}
