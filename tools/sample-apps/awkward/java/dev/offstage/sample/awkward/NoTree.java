package dev.offstage.sample.awkward;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.View;
import dev.offstage.sample.SampleActivity;

/** Paints its text and offers no tree, as a game does. The paste key is the only way to type into it. */
public class NoTree extends SampleActivity {
    private static final float TEXT_PIXELS = 56;

    static String pasted;
    private View picture;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Paint pen = new Paint(Paint.ANTI_ALIAS_FLAG);
        pen.setTextSize(TEXT_PIXELS);
        picture = new View(this) {
            @Override
            protected void onDraw(Canvas canvas) {
                canvas.drawText(
                        pasted == null ? "Paste something here" : "Pasted: " + pasted,
                        TEXT_PIXELS,
                        2 * TEXT_PIXELS,
                        pen);
            }
        };
        setContentView(picture);
        TreeHider.hide(getWindow().getDecorView(), () -> true);
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        if (code != KeyEvent.KEYCODE_PASTE) {
            return super.onKeyDown(code, event);
        }
        ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
        pasted = clip == null ? "" : clip.getItemAt(0).coerceToText(this).toString();
        picture.invalidate();
        return true;
    }
}
