package dev.offstage.daemon.input;

import android.os.SystemClock;
import dev.offstage.daemon.android.Displays;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Request;
import java.util.Arrays;
import java.util.Locale;
import org.json.JSONArray;
import org.json.JSONException;

/** Plays strokes on time. A tap is one stroke of one point. */
public final class Gesture {
    /** A 120 Hz touchscreen. */
    private static final long STEP_MILLIS = 8;

    private final Stroke[] strokes;
    /** Each stroke's pointer id while it is down, else -1. */
    private final int[] pointers;

    private final Request request;
    private final Fingers fingers;
    private boolean landed;

    public Gesture(Request request, Displays.State display, Fingers fingers) throws JSONException {
        this.request = request;
        this.fingers = fingers;
        JSONArray paths = request.args.getJSONArray("strokes");
        strokes = new Stroke[paths.length()];
        pointers = new int[strokes.length];
        Arrays.fill(pointers, -1);
        for (int i = 0; i < strokes.length; i++) {
            strokes[i] = new Stroke(paths.getJSONArray(i));
            requireOnScreen(strokes[i], display);
        }
    }

    public void play() throws InterruptedException {
        request.requireWanted();
        long origin = SystemClock.uptimeMillis();
        try {
            for (long time = 0; time != Long.MAX_VALUE; time = next(time)) {
                long early = origin + time - SystemClock.uptimeMillis();
                if (early > 0) {
                    Thread.sleep(early);
                }
                if (landed && request.isAbandoned()) {
                    throw new Failure("interrupted", "The gesture was cut short, and its fingers were lifted.");
                }
                // Events carry the planned time, so that an app sees the planned speed even when we run late.
                step(time, origin + time);
            }
        } finally {
            fingers.cancel();
        }
    }

    private void step(long time, long eventTime) {
        boolean moved = false;
        for (int i = 0; i < strokes.length; i++) {
            Stroke stroke = strokes[i];
            moved |= pointers[i] >= 0
                    && fingers.place(pointers[i], stroke.at(stroke.xs, time), stroke.at(stroke.ys, time));
        }
        if (moved) {
            fingers.reportMove(eventTime);
        }
        for (int i = 0; i < strokes.length; i++) {
            if (strokes[i].start() == time) {
                press(i, eventTime);
            }
        }
        for (int i = 0; i < strokes.length; i++) {
            if (strokes[i].end() == time) {
                fingers.lift(pointers[i], eventTime);
                pointers[i] = -1;
            }
        }
    }

    private void press(int stroke, long eventTime) {
        pointers[stroke] = fingers.freePointer();
        if (!fingers.press(pointers[stroke], strokes[stroke].xs[0], strokes[stroke].ys[0], eventTime)) {
            throw landed
                    ? new Failure("interrupted", "Part of the gesture landed, then no window took its next finger.")
                    : new Failure("no_window", "No window took the touch.");
        }
        landed = true;
    }

    /** The next point's time, so that corners are exact, or one step on if that comes first. */
    private long next(long time) {
        long next = Long.MAX_VALUE;
        for (Stroke stroke : strokes) {
            next = Math.min(next, stroke.nextTime(time));
        }
        return next == Long.MAX_VALUE ? next : Math.min(next, time + STEP_MILLIS);
    }

    private static void requireOnScreen(Stroke stroke, Displays.State display) {
        for (int i = 0; i < stroke.xs.length; i++) {
            float x = stroke.xs[i];
            float y = stroke.ys[i];
            if (x < 0 || y < 0 || x >= display.width || y >= display.height) {
                throw new Failure(
                        "off_screen",
                        String.format(
                                Locale.ROOT,
                                "The point %.0f,%.0f is off the %dx%d screen.",
                                x,
                                y,
                                display.width,
                                display.height));
            }
        }
    }
}
