package dev.offstage.daemon.display;

import android.graphics.Bitmap;
import android.graphics.PixelFormat;
import android.media.Image;
import android.media.ImageReader;
import android.os.Handler;
import android.view.Surface;
import java.nio.Buffer;

/** Holds a display's newest frame, untouched until someone asks for it. */
final class FrameSink implements AutoCloseable {
    /** One held, and two that acquireLatestImage needs in order to skip ahead. */
    private static final int IMAGES = 3;

    final int width;
    final int height;

    private final ImageReader reader;
    private final Pulse pulse;
    private Image latest;
    private boolean closed;

    FrameSink(int width, int height, Pulse pulse, Handler handler) {
        this.width = width;
        this.height = height;
        this.pulse = pulse;
        reader = ImageReader.newInstance(width, height, PixelFormat.RGBA_8888, IMAGES);
        reader.setOnImageAvailableListener(ignored -> advance(), handler);
    }

    Surface surface() {
        return reader.getSurface();
    }

    /** Takes any frame that is waiting, and returns the number of the newest, or 0 when there is none. */
    synchronized long advance() {
        Image next = closed ? null : reader.acquireLatestImage();
        if (next != null) {
            if (latest != null) {
                latest.close();
            }
            latest = next;
            pulse.onFrame();
        }
        return latest == null ? 0 : pulse.frames();
    }

    /** A copy of the newest frame, or null. */
    synchronized Frame copy() {
        if (latest == null) {
            return null;
        }
        Image.Plane plane = latest.getPlanes()[0];
        // Rows may be padded, so the bitmap can be wider than the frame.
        Bitmap pixels =
                Bitmap.createBitmap(plane.getRowStride() / plane.getPixelStride(), height, Bitmap.Config.ARGB_8888);
        Buffer buffer = plane.getBuffer();
        pixels.copyPixelsFromBuffer(buffer.rewind());
        return new Frame(pulse.frames(), pixels, width);
    }

    @Override
    public synchronized void close() {
        closed = true;
        latest = null;
        reader.close();
    }
}
