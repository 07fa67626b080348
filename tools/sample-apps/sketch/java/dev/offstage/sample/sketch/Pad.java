package dev.offstage.sample.sketch;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Path;
import android.util.AttributeSet;
import android.util.SparseArray;
import android.view.MotionEvent;
import android.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Draws one black stroke for each finger. A stroke counts once its finger lifts. */
public class Pad extends View {
    private static final float STROKE_PIXELS = 8;

    private final Paint ink = new Paint(Paint.ANTI_ALIAS_FLAG);
    private final List<Path> finished = new ArrayList<>();
    private final SparseArray<Path> byFinger = new SparseArray<>();
    private Consumer<Integer> report;

    public Pad(Context context, AttributeSet attributes) {
        super(context, attributes);
        ink.setStyle(Paint.Style.STROKE);
        ink.setStrokeWidth(STROKE_PIXELS);
        ink.setStrokeCap(Paint.Cap.ROUND);
        ink.setStrokeJoin(Paint.Join.ROUND);
    }

    void reportTo(Consumer<Integer> listener) {
        report = listener;
        report.accept(finished.size());
    }

    void clear() {
        finished.clear();
        report.accept(0);
        invalidate();
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int index = event.getActionIndex();
        int finger = event.getPointerId(index);
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN -> {
                Path stroke = new Path();
                stroke.moveTo(event.getX(index), event.getY(index));
                byFinger.put(finger, stroke);
            }
            case MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP -> {
                extendStrokes(event);
                finished.add(byFinger.get(finger));
                byFinger.remove(finger);
                report.accept(finished.size());
            }
            case MotionEvent.ACTION_CANCEL -> byFinger.clear();
            default -> extendStrokes(event);
        }
        invalidate();
        return true;
    }

    private void extendStrokes(MotionEvent event) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            Path stroke = byFinger.get(event.getPointerId(index));
            for (int past = 0; past < event.getHistorySize(); past++) {
                stroke.lineTo(event.getHistoricalX(index, past), event.getHistoricalY(index, past));
            }
            stroke.lineTo(event.getX(index), event.getY(index));
        }
    }

    @Override
    protected void onDraw(Canvas canvas) {
        finished.forEach(stroke -> canvas.drawPath(stroke, ink));
        for (int index = 0; index < byFinger.size(); index++) {
            canvas.drawPath(byFinger.valueAt(index), ink);
        }
    }
}
