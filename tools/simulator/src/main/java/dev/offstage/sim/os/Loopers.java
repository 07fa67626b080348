package dev.offstage.sim.os;

import android.os.Looper;
import android.os.MessageQueue;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The native half of MessageQueue, and a main looper for each process. */
public final class Loopers {
    private static final AtomicLong NEXT_ID = new AtomicLong(1);
    private static final Map<Long, Semaphore> WAKERS = new ConcurrentHashMap<>();

    private Loopers() {}

    public static void install() {
        Hooks.on(MessageQueue.class, "nativeInit", call -> {
            long id = NEXT_ID.getAndIncrement();
            WAKERS.put(id, new Semaphore(0));
            call.caller.onDeath(() -> close(id));
            return id;
        });
        Hooks.on(MessageQueue.class, "nativeDestroy", call -> close(call.get(long.class)));
        Hooks.on(MessageQueue.class, "nativePollOnce", Loopers::poll);
        Hooks.on(MessageQueue.class, "nativeWake", call -> {
            Semaphore waker = WAKERS.get(call.get(long.class));
            if (waker != null) waker.release();
            return null;
        });
        Hooks.on(MessageQueue.class, "nativeIsPolling", call -> {
            Semaphore waker = WAKERS.get(call.get(long.class));
            return waker != null && waker.hasQueuedThreads();
        });

        Hooks.on(Looper.class, "prepareMainLooper", call -> {
            Looper.prepare();
            if (call.caller.singleton(Looper.class, Looper::myLooper) != Looper.myLooper()) {
                throw new IllegalStateException("The main Looper has already been prepared.");
            }
            return null;
        });
        Hooks.on(Looper.class, "getMainLooper", Loopers::mainLooper);
    }

    private static Looper mainLooper(Call call) {
        Looper own = call.caller.singleton(Looper.class);
        if (own != null) return own;
        // Some programs, scrcpy among them, write the static field themselves.
        Looper assigned = Reflect.get(Looper.class, "sMainLooper");
        return assigned != null && assigned == Looper.myLooper()
                ? call.caller.singleton(Looper.class, () -> assigned)
                : null;
    }

    private static Object poll(Call call) {
        Semaphore waker = WAKERS.get(call.get(long.class));
        int timeoutMillis = call.integer(0);
        try {
            if (waker != null && timeoutMillis != 0) {
                waker.tryAcquire(timeoutMillis < 0 ? Long.MAX_VALUE : timeoutMillis, TimeUnit.MILLISECONDS);
                waker.drainPermits();
            }
        } catch (InterruptedException e) {
            // An interrupt does not end a native poll either; the queue polls again.
        }
        call.caller.checkAlive();
        return null;
    }

    private static Object close(long id) {
        Semaphore waker = WAKERS.remove(id);
        if (waker != null) waker.release();
        return null;
    }
}
