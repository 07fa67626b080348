package dev.offstage.sim.input;

import android.os.Build;
import android.view.MotionEvent;
import android.view.VelocityTracker;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * VelocityTracker's native half: the slope, at the newest point, of a parabola through the last 100 ms. Robolectric's
 * own averages over twice that, and so flings lists that a phone would leave at rest.
 */
public final class Velocities {
    private static final long HORIZON_MILLIS = 100;
    private static final int HISTORY = 20;
    /** A finger that reports nothing for longer has stopped. */
    private static final long STOPPED_MILLIS = 40;

    private static final Map<Long, Velocities> TRACKERS = new ConcurrentHashMap<>();
    private static final AtomicLong LAST_HANDLE = new AtomicLong();

    private record Point(long time, float[] place) {}

    private final Map<Integer, Deque<Point>> trails = new HashMap<>();
    private final Map<Integer, float[]> computed = new HashMap<>();
    private int active;
    private long lastTime;

    private Velocities() {}

    public static void install() {
        Class<?> type = VelocityTracker.class;
        Hooks.on(type, "nativeInitialize", call -> {
            long handle = LAST_HANDLE.incrementAndGet();
            TRACKERS.put(handle, new Velocities());
            return handle;
        });
        Hooks.on(type, "nativeDispose", call -> TRACKERS.remove(call.get(long.class)));
        Hooks.on(type, "nativeClear", call -> TRACKERS.put(call.get(long.class), new Velocities()));
        Hooks.on(type, "nativeAddMovement", call -> of(call).add(call.get(MotionEvent.class)));
        Hooks.on(
                type, "nativeComputeCurrentVelocity", call -> of(call).compute(call.integer(0), call.get(float.class)));
        Hooks.on(type, "nativeGetXVelocity", call -> of(call).get(MotionEvent.AXIS_X, call.integer(0)));
        Hooks.on(type, "nativeGetYVelocity", call -> of(call).get(MotionEvent.AXIS_Y, call.integer(0)));
        Hooks.on(type, "nativeGetVelocity", call -> of(call).get(call.integer(0), call.integer(1)));
        Hooks.on(type, "nativeIsAxisSupported", call -> call.integer(0) <= MotionEvent.AXIS_Y);
    }

    private static Velocities of(Call call) {
        return TRACKERS.get(call.get(long.class));
    }

    private Void add(MotionEvent event) {
        int action = event.getActionMasked();
        if (action == MotionEvent.ACTION_DOWN) {
            trails.clear();
            active = event.getPointerId(0);
        }
        if (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN) {
            trails.remove(event.getPointerId(event.getActionIndex()));
            note(event, event.getActionIndex(), event.getHistorySize());
        } else if (action == MotionEvent.ACTION_MOVE) {
            for (int past = 0; past <= event.getHistorySize(); past++) {
                for (int finger = 0; finger < event.getPointerCount(); finger++) note(event, finger, past);
            }
        } else if (Build.VERSION.SDK_INT >= 34) {
            // Earlier versions pass over a lift, however late it comes.
            forgetIfStopped(event.getEventTime());
        }
        return null;
    }

    private void note(MotionEvent event, int finger, int past) {
        boolean now = past == event.getHistorySize();
        long time = now ? event.getEventTime() : event.getHistoricalEventTime(past);
        float[] place = now
                ? new float[] {event.getX(finger), event.getY(finger)}
                : new float[] {event.getHistoricalX(finger, past), event.getHistoricalY(finger, past)};
        forgetIfStopped(time);
        lastTime = time;
        Deque<Point> trail = trails.computeIfAbsent(event.getPointerId(finger), id -> new ArrayDeque<>());
        trail.removeIf(point -> point.time == time || time - point.time > HORIZON_MILLIS);
        if (trail.size() == HISTORY) trail.removeFirst();
        trail.addLast(new Point(time, place));
    }

    private void forgetIfStopped(long time) {
        if (time - lastTime > STOPPED_MILLIS) trails.clear();
    }

    private Void compute(int millis, float limit) {
        computed.clear();
        trails.forEach((pointer, trail) -> {
            float[] velocity = new float[2];
            for (int axis = 0; axis < velocity.length; axis++) {
                velocity[axis] = (float) Math.max(-limit, Math.min(limit, slope(trail, axis) * millis));
            }
            computed.put(pointer, velocity);
        });
        return null;
    }

    private float get(int axis, int pointer) {
        float[] velocity = computed.get(pointer < 0 ? active : pointer);
        return velocity == null || axis >= velocity.length ? 0 : velocity[axis];
    }

    /** Least squares in pixels a millisecond, as a line plus the part of a parabola that no line explains. */
    private static double slope(Deque<Point> trail, int axis) {
        if (trail.size() < 2) return 0;
        double[] times = trail.stream()
                .mapToDouble(point -> point.time - trail.getLast().time)
                .toArray();
        double[] places = trail.stream().mapToDouble(point -> point.place[axis]).toArray();
        double[] squares = Arrays.stream(times).map(time -> time * time).toArray();
        double line = covariance(times, places) / covariance(times, times);
        if (trail.size() == 2) return line;
        double tilt = covariance(times, squares) / covariance(times, times);
        double bend = (covariance(squares, places) - tilt * covariance(times, places))
                / (covariance(squares, squares) - tilt * covariance(times, squares));
        return line - bend * tilt;
    }

    private static double covariance(double[] a, double[] b) {
        double mean = Arrays.stream(a).average().orElseThrow();
        return IntStream.range(0, a.length)
                .mapToDouble(at -> (a[at] - mean) * b[at])
                .sum();
    }
}
