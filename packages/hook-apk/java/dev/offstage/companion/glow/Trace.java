package dev.offstage.companion.glow;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Path;
import android.os.SystemClock;
import org.json.JSONArray;

/** One finger, replayed in step with the real one: a trail while it is down, and a ripple where it lifts. */
final class Trace {
    private static final float FADE_MILLIS = 450;

    private final Paint paint = new Paint(Paint.ANTI_ALIAS_FLAG);
    private final Path trail = new Path();
    private final long began = SystemClock.uptimeMillis();
    private final Point[] points;
    private final float dp;

    private static final class Point {
        final float x;
        final float y;
        final float millis;

        Point(JSONArray row) {
            x = (float) row.optDouble(0);
            y = (float) row.optDouble(1);
            millis = (float) row.optDouble(2);
        }
    }

    Trace(JSONArray stroke, int color, float dp) {
        this.dp = dp;
        points = new Point[stroke.length()];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Point(stroke.optJSONArray(i));
        }
        paint.setColor(color);
        paint.setStrokeCap(Paint.Cap.ROUND);
        paint.setStrokeJoin(Paint.Join.ROUND);
    }

    boolean isOver() {
        return faded() >= 1;
    }

    void draw(Canvas canvas) {
        long now = SystemClock.uptimeMillis() - began;
        if (now < points[0].millis) {
            return;
        }
        float x = points[0].x;
        float y = points[0].y;
        trail.rewind();
        trail.moveTo(x, y);
        for (int i = 1; i < points.length && points[i - 1].millis <= now; i++) {
            Point from = points[i - 1];
            Point to = points[i];
            float share = now >= to.millis ? 1 : (now - from.millis) / (to.millis - from.millis);
            x = from.x + (to.x - from.x) * share;
            y = from.y + (to.y - from.y) * share;
            trail.lineTo(x, y);
        }
        float left = 1 - faded();
        canvas.drawPath(trail, stroke(18, 0.3f * left));
        canvas.drawPath(trail, stroke(6, left));
        canvas.drawCircle(x, y, (16 + 28 * (1 - left * left)) * dp, stroke(3, left));
        paint.setStyle(Paint.Style.FILL);
        canvas.drawCircle(x, y, 9 * dp * left, paint);
    }

    /** From 0 when the finger lifts to 1. */
    private float faded() {
        float sinceLift = SystemClock.uptimeMillis() - began - points[points.length - 1].millis;
        return Math.max(0, Math.min(1, sinceLift / FADE_MILLIS));
    }

    private Paint stroke(float widthDp, float alpha) {
        paint.setStyle(Paint.Style.STROKE);
        paint.setStrokeWidth(widthDp * dp);
        paint.setAlpha(Math.round(255 * alpha));
        return paint;
    }
}
