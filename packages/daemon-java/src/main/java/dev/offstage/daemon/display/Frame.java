package dev.offstage.daemon.display;

import android.graphics.Bitmap;
import android.graphics.Matrix;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Request;
import java.io.ByteArrayOutputStream;
import org.json.JSONException;
import org.json.JSONObject;

/** One frame's pixels, as the display's buffer holds them. */
final class Frame implements AutoCloseable {
    private final long number;
    private final Bitmap pixels;
    private final int width;

    Frame(long number, Bitmap pixels, int width) {
        this.number = number;
        this.pixels = pixels;
        this.width = width;
    }

    /** Attaches the frame to the request: upright, scaled and encoded as it asks. */
    JSONObject encode(Request request, int rotation) throws JSONException {
        double scale = request.args.getDouble("scale");
        int height = pixels.getHeight();
        Matrix matrix = new Matrix();
        matrix.setScale(scaled(width, scale) / width, scaled(height, scale) / height);
        matrix.postRotate(-90f * rotation);
        Bitmap picture = Bitmap.createBitmap(pixels, 0, 0, width, height, matrix, scale < 1);
        try {
            picture.setHasAlpha(false);
            boolean png = "png".equals(request.args.getString("format"));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 18);
            picture.compress(
                    png ? Bitmap.CompressFormat.PNG : Bitmap.CompressFormat.JPEG,
                    request.args.getInt("quality"),
                    bytes);
            request.attachment = bytes.toByteArray();
            request.isImage = true;
            return Json.of(
                    "frame",
                    number,
                    "width",
                    picture.getWidth(),
                    "height",
                    picture.getHeight(),
                    "black",
                    isBlack(picture));
        } finally {
            picture.recycle();
        }
    }

    @Override
    public void close() {
        pixels.recycle();
    }

    private static float scaled(int length, double scale) {
        return Math.max(1, Math.round(length * scale));
    }

    /** Skips the top and bottom tenth, where the system bars show even over a secure window. */
    private static boolean isBlack(Bitmap picture) {
        int[] row = new int[picture.getWidth()];
        int margin = picture.getHeight() / 10;
        for (int y = margin; y < picture.getHeight() - margin; y += 4) {
            picture.getPixels(row, 0, row.length, 0, y, row.length, 1);
            for (int colour : row) {
                if ((colour & 0xFFFFFF) != 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
