package dev.offstage.sample.motion;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.os.SystemClock;
import android.util.AttributeSet;
import android.view.View;

/** Draws a new picture on every frame and tells accessibility nothing, as a playing video does. */
public class Video extends View {
    private static final int LAP_MS = 3000;

    private final Paint ball = new Paint(Paint.ANTI_ALIAS_FLAG);

    public Video(Context context, AttributeSet attributes) {
        super(context, attributes);
        ball.setColor(Color.WHITE);
    }

    @Override
    protected void onDraw(Canvas canvas) {
        float phase = SystemClock.uptimeMillis() % LAP_MS / (float) LAP_MS;
        canvas.drawColor(Color.HSVToColor(new float[] {phase * 360, 0.6f, 0.7f}));
        canvas.drawCircle(phase * getWidth(), getHeight() / 2f, getHeight() / 6f, ball);
        postInvalidateOnAnimation();
    }
}
