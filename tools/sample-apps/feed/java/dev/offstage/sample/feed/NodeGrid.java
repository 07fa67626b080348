package dev.offstage.sample.feed;

import android.content.Context;
import android.util.TypedValue;
import android.view.Gravity;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;

/** Fills the screen with numbered cells, each a visible accessibility node. Every tenth can be clicked. */
final class NodeGrid extends ViewGroup {
    private final int columns;
    private final int rows;

    NodeGrid(Context context, int cells) {
        super(context);
        columns = (int) Math.sqrt(cells / 2.0);
        rows = (cells + columns - 1) / columns;
        for (int number = 1; number <= cells; number++) {
            TextView cell = new TextView(context);
            cell.setText(String.valueOf(number));
            cell.setTextSize(TypedValue.COMPLEX_UNIT_DIP, 120f / columns);
            cell.setGravity(Gravity.CENTER);
            if (number % 10 == 0) {
                cell.setBackgroundResource(R.color.tint);
                cell.setOnClickListener(view -> view.setSelected(!view.isSelected()));
            }
            addView(cell);
        }
    }

    @Override
    protected void onLayout(boolean changed, int left, int top, int right, int bottom) {
        int width = getWidth() / columns;
        int height = getHeight() / rows;
        for (int index = 0; index < getChildCount(); index++) {
            View cell = getChildAt(index);
            int x = index % columns * width;
            int y = index / columns * height;
            cell.measure(exactly(width), exactly(height));
            cell.layout(x, y, x + width, y + height);
        }
    }

    private static int exactly(int size) {
        return MeasureSpec.makeMeasureSpec(size, MeasureSpec.EXACTLY);
    }
}
