package dev.offstage.sample.form;

import android.graphics.PointF;
import android.graphics.Rect;
import android.os.Bundle;
import android.view.MotionEvent;
import android.view.View;
import dev.offstage.sample.SampleActivity;

/** A card that follows the finger and says where it was let go. */
public class Drag extends SampleActivity {
    private final PointF grip = new PointF();

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.drag);
        findViewById(R.id.card).setOnTouchListener(this::follow);
    }

    private boolean follow(View card, MotionEvent event) {
        int action = event.getActionMasked();
        if (action == MotionEvent.ACTION_DOWN) {
            grip.set(event.getRawX(), event.getRawY());
        }
        if (action == MotionEvent.ACTION_UP) {
            show(R.id.status, "Dropped on " + targetAt((int) event.getRawX(), (int) event.getRawY()));
        }
        boolean held = action == MotionEvent.ACTION_MOVE;
        card.setTranslationX(held ? event.getRawX() - grip.x : 0);
        card.setTranslationY(held ? event.getRawY() - grip.y : 0);
        return true;
    }

    private String targetAt(int x, int y) {
        for (int id : new int[] {R.id.archive, R.id.trash}) {
            View target = findViewById(id);
            int[] corner = new int[2];
            target.getLocationOnScreen(corner);
            if (new Rect(0, 0, target.getWidth(), target.getHeight()).contains(x - corner[0], y - corner[1])) {
                return textOf(id);
            }
        }
        return "nothing";
    }
}
