package dev.offstage.sim.display;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import java.util.function.Consumer;

/** A screenful is 10 MB of native memory that the collector does not see, so it is freed by hand. */
final class Bitmaps {
    private Bitmaps() {}

    /** Returns null, for the field that held it. */
    static Bitmap free(Bitmap bitmap) {
        if (bitmap != null) bitmap.recycle();
        return null;
    }

    static Bitmap replace(Bitmap old, int width, int height) {
        free(old);
        return Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
    }

    /** A canvas keeps its bitmap's pixels alive until it is given another. */
    static void paint(Bitmap bitmap, Consumer<Canvas> painter) {
        Canvas canvas = new Canvas(bitmap);
        painter.accept(canvas);
        canvas.setBitmap(null);
    }
}
