package dev.offstage.daemon.input;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import dev.offstage.daemon.android.Injector;
import dev.offstage.daemon.link.Failure;
import org.json.JSONException;
import org.json.JSONObject;

/** A person's fingers and wheel, which come one event at a time. */
public final class Pointer {
    private final Fingers fingers;
    private final Injector injector;
    private final int displayId;
    private long origin;
    private long lastTime;

    public Pointer(Fingers fingers, Injector injector, int displayId) {
        this.fingers = fingers;
        this.injector = injector;
        this.displayId = displayId;
    }

    public void touch(JSONObject args) throws JSONException {
        String phase = args.getString("phase");
        int finger = args.getInt("finger");
        float x = (float) args.getDouble("x");
        float y = (float) args.getDouble("y");
        long now = SystemClock.uptimeMillis();
        if (fingers.count() == 0) {
            origin = now;
        }
        // The person's own timing, so that a fling keeps its speed when the network bunches its events.
        lastTime = Math.max(Math.max(lastTime, origin), Math.min(now, origin + args.getLong("ms")));
        if ("down".equals(phase)) {
            if (!fingers.press(finger, x, y, lastTime)) {
                throw new Failure("no_window", "No window took the touch.");
            }
            return;
        }
        if (fingers.place(finger, x, y)) {
            fingers.reportMove(lastTime);
        }
        if ("up".equals(phase)) {
            fingers.lift(finger, lastTime);
        }
    }

    /** Takes notches to the right and down. Android counts up as positive. */
    public void scroll(JSONObject args) throws JSONException {
        MotionEvent.PointerProperties[] mouse = {new MotionEvent.PointerProperties()};
        mouse[0].id = 0;
        mouse[0].toolType = MotionEvent.TOOL_TYPE_MOUSE;
        MotionEvent.PointerCoords[] place = {new MotionEvent.PointerCoords()};
        place[0].x = (float) args.getDouble("x");
        place[0].y = (float) args.getDouble("y");
        place[0].setAxisValue(MotionEvent.AXIS_HSCROLL, (float) args.getDouble("dx"));
        place[0].setAxisValue(MotionEvent.AXIS_VSCROLL, (float) -args.getDouble("dy"));
        long now = SystemClock.uptimeMillis();
        MotionEvent event = MotionEvent.obtain(
                now, now, MotionEvent.ACTION_SCROLL, 1, mouse, place, 0, 0, 1, 1, 0, 0, InputDevice.SOURCE_MOUSE, 0);
        try {
            if (!injector.inject(event, displayId, Injector.UNTIL_DISPATCHED)) {
                throw new Failure("no_window", "No window took the scroll.");
            }
        } finally {
            event.recycle();
        }
    }
}
