package dev.offstage.daemon.input;

import org.json.JSONArray;
import org.json.JSONException;

/** One finger's path: down at the first point's time, up at the last one's, straight between points. */
final class Stroke {
    final float[] xs;
    final float[] ys;
    final long[] times;

    /** From rows of x, y and milliseconds. */
    Stroke(JSONArray points) throws JSONException {
        xs = new float[points.length()];
        ys = new float[xs.length];
        times = new long[xs.length];
        for (int i = 0; i < xs.length; i++) {
            JSONArray point = points.getJSONArray(i);
            xs[i] = (float) point.getDouble(0);
            ys[i] = (float) point.getDouble(1);
            times[i] = point.getLong(2);
        }
    }

    long start() {
        return times[0];
    }

    long end() {
        return times[times.length - 1];
    }

    /** Takes {@link #xs} or {@link #ys}. */
    float at(float[] axis, long time) {
        int next = firstAfter(time);
        if (next == times.length) {
            return axis[next - 1];
        }
        float part = (float) (time - times[next - 1]) / (times[next] - times[next - 1]);
        return axis[next - 1] + (axis[next] - axis[next - 1]) * part;
    }

    /** The time of the first point after this time, or Long.MAX_VALUE. */
    long nextTime(long time) {
        int next = firstAfter(time);
        return next == times.length ? Long.MAX_VALUE : times[next];
    }

    private int firstAfter(long time) {
        int low = 0;
        int high = times.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
