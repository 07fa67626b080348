package dev.offstage.sim.display;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Rect;
import java.util.List;

/** What one display shows at one moment. Equal ones paint equal pixels. */
public record Composition(int width, int height, int rotation, int background, List<Part> parts) {
    public record Part(
            Layer layer, int version, int left, int top, Rect frame, float alpha, float dim, boolean secure) {
        /** @param surfaceInsets the margin that the layer has around the frame, for shadows */
        public static Part of(Layer layer, Rect frame, Rect surfaceInsets, float alpha, float dim, boolean secure) {
            int left = frame.left - surfaceInsets.left;
            int top = frame.top - surfaceInsets.top;
            return new Part(layer, layer.posts(), left, top, new Rect(frame), alpha, dim, secure);
        }
    }

    public Bitmap toBitmap() {
        Bitmap bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
        paint(new Canvas(bitmap), width, height, false);
        return bitmap;
    }

    /** Fits it into a buffer: upright, or turned as a panel that rotates with its content shows it. */
    void paint(Canvas canvas, int bufferWidth, int bufferHeight, boolean turned) {
        canvas.drawColor(Color.BLACK);
        int quarterTurns = turned ? rotation : 0;
        boolean sideways = quarterTurns % 2 == 1;
        float scale = Math.min(
                (float) bufferWidth / (sideways ? height : width), (float) bufferHeight / (sideways ? width : height));
        canvas.translate(bufferWidth / 2f, bufferHeight / 2f);
        canvas.rotate(90 * quarterTurns);
        canvas.scale(scale, scale);
        canvas.translate(-width / 2f, -height / 2f);
        canvas.clipRect(0, 0, width, height);
        if (background != Color.BLACK) canvas.drawColor(background);
        for (Part part : parts) {
            if (part.dim > 0) canvas.drawColor(Color.argb(part.dim, 0, 0, 0));
            Paint paint = new Paint(scale == 1 ? 0 : Paint.FILTER_BITMAP_FLAG);
            paint.setAlpha(Math.round(part.alpha * 255));
            if (part.secure) canvas.drawRect(part.frame, paint);
            else part.layer.drawOn(canvas, part.left, part.top, paint);
        }
    }
}
