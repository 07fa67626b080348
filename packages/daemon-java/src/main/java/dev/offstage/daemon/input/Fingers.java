package dev.offstage.daemon.input;

import android.os.SystemClock;
import android.view.Display;
import android.view.InputDevice;
import android.view.MotionEvent;
import dev.offstage.daemon.android.Injector;
import dev.offstage.daemon.undo.TouchNote;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** The fingers that are down on one display, and the events that a touchscreen would send for them. */
public final class Fingers {
    private final Injector injector;
    private final int displayId;
    private final TreeMap<Integer, MotionEvent.PointerCoords> down = new TreeMap<>();
    /** Null on a hidden display, whose touches end with it. */
    private final TouchNote note;

    private long downTime;

    public Fingers(Injector injector, int displayId) {
        this.injector = injector;
        this.displayId = displayId;
        note = displayId == Display.DEFAULT_DISPLAY ? new TouchNote() : null;
    }

    /** False when no window took the finger, which then is not down. */
    boolean press(int finger, float x, float y, long time) {
        boolean first = down.isEmpty();
        if (first) {
            downTime = time;
            updateNote(true);
        }
        MotionEvent.PointerCoords place = new MotionEvent.PointerCoords();
        place.x = x;
        place.y = y;
        place.pressure = 1;
        place.size = 1;
        down.put(finger, place);
        boolean taken = false;
        try {
            int action = first ? MotionEvent.ACTION_DOWN : indexed(MotionEvent.ACTION_POINTER_DOWN, finger);
            taken = send(action, time, Injector.UNTIL_DISPATCHED);
        } finally {
            if (!taken) {
                forget(finger);
            }
        }
        return taken;
    }

    public int count() {
        return down.size();
    }

    /** The lowest id not in use, as a touchscreen gives them. Many apps follow only pointer 0. */
    int freePointer() {
        int pointer = 0;
        while (down.containsKey(pointer)) {
            pointer++;
        }
        return pointer;
    }

    /** Returns whether the finger is somewhere else now. Nothing is sent until {@link #reportMove}. */
    boolean place(int finger, float x, float y) {
        MotionEvent.PointerCoords place = down.get(finger);
        boolean moved = Float.compare(place.x, x) != 0 || Float.compare(place.y, y) != 0;
        place.x = x;
        place.y = y;
        return moved;
    }

    void reportMove(long time) {
        send(MotionEvent.ACTION_MOVE, time, Injector.NO_WAIT);
    }

    /** The result is ignored: a window that closes on the press takes no release. */
    void lift(int finger, long time) {
        if (down.size() == 1) {
            send(MotionEvent.ACTION_UP, time, Injector.UNTIL_HANDLED);
        } else {
            send(indexed(MotionEvent.ACTION_POINTER_UP, finger), time, Injector.UNTIL_DISPATCHED);
        }
        forget(finger);
    }

    /** Ends the touch of a daemon that was killed in the middle of one. */
    public void recover() throws IOException {
        note.recover(() -> {
            downTime = SystemClock.uptimeMillis();
            down.put(0, new MotionEvent.PointerCoords());
            cancel();
        });
    }

    /** Lifts every finger in a way that clicks nothing. */
    public void cancel() {
        if (!down.isEmpty()) {
            try {
                send(MotionEvent.ACTION_CANCEL, SystemClock.uptimeMillis(), Injector.NO_WAIT);
            } finally {
                down.clear();
                updateNote(false);
            }
        }
    }

    private void forget(int finger) {
        down.remove(finger);
        if (down.isEmpty()) {
            updateNote(false);
        }
    }

    private void updateNote(boolean touching) {
        if (note != null) {
            note.set(touching);
        }
    }

    private int indexed(int action, int finger) {
        return action | down.headMap(finger).size() << MotionEvent.ACTION_POINTER_INDEX_SHIFT;
    }

    private boolean send(int action, long time, int mode) {
        MotionEvent.PointerProperties[] properties = new MotionEvent.PointerProperties[down.size()];
        MotionEvent.PointerCoords[] places = new MotionEvent.PointerCoords[down.size()];
        int index = 0;
        for (Map.Entry<Integer, MotionEvent.PointerCoords> finger : down.entrySet()) {
            properties[index] = new MotionEvent.PointerProperties();
            properties[index].id = finger.getKey();
            properties[index].toolType = MotionEvent.TOOL_TYPE_FINGER;
            places[index++] = finger.getValue();
        }
        MotionEvent event = MotionEvent.obtain(
                downTime, time, action, index, properties, places, 0, 0, 1, 1, 0, 0, InputDevice.SOURCE_TOUCHSCREEN, 0);
        try {
            return injector.inject(event, displayId, mode);
        } finally {
            event.recycle();
        }
    }
}
