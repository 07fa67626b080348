package dev.offstage.sim.display;

import android.graphics.Bitmap;
import android.graphics.BlendMode;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;

/** A window's pixels. The app draws into one bitmap; what it posts is copied to the one that the compositor reads. */
public final class Layer {
    private final Runnable onPost;
    private final Runnable onFirstPost;
    private final Rect dirty = new Rect();
    private int width;
    private int height;
    private Bitmap back;
    private Bitmap front;
    private Canvas canvas;
    private int posts;

    public Layer(Runnable onPost, Runnable onFirstPost) {
        this.onFirstPost = onFirstPost;
        this.onPost = onPost;
    }

    public synchronized void resize(int width, int height) {
        this.width = Math.max(width, 1);
        this.height = Math.max(height, 1);
    }

    public synchronized void destroy() {
        width = 0;
        back = Bitmaps.free(back);
        front = Bitmaps.free(front);
    }

    public synchronized boolean exists() {
        return width > 0;
    }

    public synchronized boolean isDrawn() {
        return front != null;
    }

    synchronized int posts() {
        return posts;
    }

    /** Widens {@code wanted} to the whole layer if its old content is gone, as Surface.lockCanvas does. */
    synchronized Canvas lock(Rect wanted) {
        if (!exists()) throw new IllegalArgumentException("The window has no surface");
        boolean isFresh = back == null || back.getWidth() != width || back.getHeight() != height;
        if (isFresh) back = Bitmaps.replace(back, width, height);
        dirty.set(0, 0, width, height);
        if (wanted != null) {
            if (!isFresh && !dirty.intersect(wanted)) dirty.setEmpty();
            wanted.set(dirty);
        }
        canvas = new Canvas(back);
        canvas.clipRect(dirty);
        return canvas;
    }

    Object post() {
        boolean isFirst;
        synchronized (this) {
            if (back == null) return null;
            isFirst = front == null;
            if (front == null || front.getWidth() != back.getWidth() || front.getHeight() != back.getHeight()) {
                front = Bitmaps.replace(front, back.getWidth(), back.getHeight());
            }
            Paint replace = new Paint(0);
            replace.setBlendMode(BlendMode.SRC);
            canvas.setBitmap(null);
            Bitmaps.paint(front, copy -> copy.drawBitmap(back, dirty, dirty, replace));
            posts++;
        }
        (isFirst ? onFirstPost : onPost).run();
        return null;
    }

    synchronized void drawOn(Canvas canvas, int left, int top, Paint paint) {
        if (front != null) canvas.drawBitmap(front, left, top, paint);
    }
}
