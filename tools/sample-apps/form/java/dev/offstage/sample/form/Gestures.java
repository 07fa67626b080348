package dev.offstage.sample.form;

import android.os.Bundle;
import android.view.GestureDetector;
import android.view.MotionEvent;
import dev.offstage.sample.SampleActivity;
import java.util.Locale;

/** Names the last gesture made on its pad. */
public class Gestures extends SampleActivity {
    private double firstSpan;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.gestures);
        GestureDetector detector = new GestureDetector(this, new Taps());
        findViewById(R.id.pad).setOnTouchListener((pad, event) -> {
            detector.onTouchEvent(event);
            trackPinch(event);
            return true;
        });
    }

    /** ScaleGestureDetector drops the start of a pinch as slop, so its factor would not be the one that was sent. */
    private void trackPinch(MotionEvent event) {
        if (event.getPointerCount() != 2) {
            return;
        }
        double span = Math.hypot(event.getX(0) - event.getX(1), event.getY(0) - event.getY(1));
        if (event.getActionMasked() == MotionEvent.ACTION_POINTER_DOWN) {
            firstSpan = span;
        } else {
            show(R.id.status, String.format(Locale.ROOT, "Pinch %.2f", span / firstSpan));
        }
    }

    private class Taps extends GestureDetector.SimpleOnGestureListener {
        @Override
        public boolean onSingleTapUp(MotionEvent event) {
            show(R.id.status, "Tap");
            return true;
        }

        @Override
        public boolean onDoubleTap(MotionEvent event) {
            show(R.id.status, "Double tap");
            return true;
        }

        @Override
        public void onLongPress(MotionEvent event) {
            show(R.id.status, "Long press");
        }
    }
}
