package dev.offstage.daemon.display;

import android.os.SystemClock;
import dev.offstage.daemon.link.Json;
import org.json.JSONObject;

/** Counts one display's frames and accessibility events, so that the gateway can wait for change or for quiet. */
public final class Pulse {
    private long frames;
    private long events;
    private long frameAt;
    private long eventAt;

    public synchronized void onFrame() {
        frames++;
        frameAt = SystemClock.uptimeMillis();
        notifyAll();
    }

    public synchronized void onEvent() {
        events++;
        eventAt = SystemClock.uptimeMillis();
        notifyAll();
    }

    public synchronized long frames() {
        return frames;
    }

    /** Returns as soon as either count is above the one given, or after the time. */
    public synchronized JSONObject await(long seenFrames, long seenEvents, long millis) throws InterruptedException {
        long end = SystemClock.uptimeMillis() + millis;
        for (long left = millis; left > 0 && frames <= seenFrames && events <= seenEvents; ) {
            wait(left);
            left = end - SystemClock.uptimeMillis();
        }
        return read();
    }

    public synchronized JSONObject read() {
        long now = SystemClock.uptimeMillis();
        return Json.of("frames", frames, "events", events, "frameAge", now - frameAt, "eventAge", now - eventAt);
    }
}
