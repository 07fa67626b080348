package dev.offstage.sim.display;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The buffers between a display and its ImageReader. It stalls when the reader does not give them back. */
public final class BufferQueue {
    /** Gralloc aligns rows. Every width gets some padding here, in a colour that shows if a reader keeps it. */
    private static final int ROW_ALIGNMENT = 64;

    final int width;
    final int height;
    private final int maxImages;
    private final Runnable onFrame;
    private final Deque<Buffer> free = new ArrayDeque<>();
    private final Deque<Buffer> queued = new ArrayDeque<>();
    private int acquired;
    private boolean closed;
    private Runnable stalledProducer;

    static final class Buffer {
        final Bitmap bitmap;
        long timestamp;
        private ByteBuffer pixels;

        private Buffer(int width, int height) {
            bitmap = Bitmap.createBitmap((width / ROW_ALIGNMENT + 1) * ROW_ALIGNMENT, height, Bitmap.Config.ARGB_8888);
            bitmap.eraseColor(Color.MAGENTA);
        }

        /** Copied only for a reader that asks, since most frames are dropped unread. */
        ByteBuffer pixels() {
            if (pixels == null) pixels = ByteBuffer.allocateDirect(bitmap.getByteCount());
            bitmap.copyPixelsToBuffer(pixels.clear());
            return pixels.duplicate().clear();
        }
    }

    BufferQueue(int width, int height, int maxImages, Runnable onFrame) {
        this.width = width;
        this.height = height;
        this.maxImages = maxImages;
        this.onFrame = onFrame;
    }

    /** Draws and queues a frame. With no buffer free it returns false, and runs {@code retry} when there is one. */
    boolean produce(Consumer<Canvas> painter, Runnable retry) {
        Buffer buffer;
        synchronized (this) {
            if (closed) return false;
            if (acquired + queued.size() > maxImages) {
                stalledProducer = retry;
                return false;
            }
            buffer = free.poll();
        }
        if (buffer == null) buffer = new Buffer(width, height);
        Bitmaps.paint(buffer.bitmap, canvas -> {
            canvas.clipRect(0, 0, width, height);
            painter.accept(canvas);
        });
        buffer.timestamp = System.nanoTime();
        synchronized (this) {
            queued.add(buffer);
        }
        onFrame.run();
        return true;
    }

    synchronized boolean isFullyAcquired() {
        return acquired == maxImages;
    }

    synchronized Buffer acquire() {
        Buffer buffer = queued.poll();
        if (buffer != null) acquired++;
        return buffer;
    }

    synchronized void release(Buffer buffer) {
        acquired--;
        if (closed) Bitmaps.free(buffer.bitmap);
        else free.push(buffer);
        if (stalledProducer != null) stalledProducer.run();
        stalledProducer = null;
    }

    synchronized void close() {
        closed = true;
        Stream.concat(free.stream(), queued.stream()).forEach(buffer -> Bitmaps.free(buffer.bitmap));
        free.clear();
        queued.clear();
    }
}
