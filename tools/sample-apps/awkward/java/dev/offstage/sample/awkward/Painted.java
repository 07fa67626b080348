package dev.offstage.sample.awkward;

import android.graphics.Canvas;
import android.graphics.Paint;
import android.os.Bundle;
import android.view.MotionEvent;
import android.view.View;
import dev.offstage.sample.SampleActivity;

/** Paints rows that can be tapped, and offers no tree, so only OCR can find them. */
public class Painted extends SampleActivity {
    private static final String[] ROWS = {"Send money", "Cancel order", "发送消息", "Delete", "Delete"};
    private static final float TEXT_PIXELS = 56;
    private static final float ROW_PIXELS = 160;

    private String tapped = "none";

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Paint pen = new Paint(Paint.ANTI_ALIAS_FLAG);
        pen.setTextSize(TEXT_PIXELS);
        setContentView(new View(this) {
            @Override
            protected void onDraw(Canvas canvas) {
                for (int row = 0; row <= ROWS.length; row++) {
                    String text = row < ROWS.length ? ROWS[row] : "Last tap: " + tapped;
                    canvas.drawText(text, TEXT_PIXELS, (row + 1) * ROW_PIXELS, pen);
                }
            }

            /** Only a tap on the letters themselves counts. */
            @Override
            public boolean onTouchEvent(MotionEvent event) {
                int row = (int) (event.getY() / ROW_PIXELS);
                float x = event.getX() - TEXT_PIXELS;
                boolean level = row < ROWS.length && event.getY() % ROW_PIXELS > ROW_PIXELS - TEXT_PIXELS;
                tapped = level && x > 0 && x < pen.measureText(ROWS[row]) ? "row " + (row + 1) : "missed";
                invalidate();
                return false;
            }
        });
        TreeHider.hide(getWindow().getDecorView(), () -> true);
    }
}
