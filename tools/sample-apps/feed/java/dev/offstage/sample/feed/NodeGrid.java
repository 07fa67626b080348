package dev.offstage.sample.feed;

import android.content.Context;
import android.util.TypedValue;
import android.view.Gravity;
import android.widget.LinearLayout;
import android.widget.TextView;

/**
 * Fills the screen with numbered cells, each a visible accessibility node. Every tenth can be clicked. They stand in
 * rows, as in a real app: Android takes quadratic time to describe the children of one parent.
 */
final class NodeGrid extends LinearLayout {
    NodeGrid(Context context, int cells) {
        super(context);
        setOrientation(VERTICAL);
        int columns = (int) Math.sqrt(cells / 2.0);
        for (int first = 1; first <= cells; first += columns) {
            LinearLayout row = new LinearLayout(context);
            row.setWeightSum(columns);
            for (int number = first; number < first + columns && number <= cells; number++) {
                row.addView(cell(number, 120f / columns), new LayoutParams(0, LayoutParams.MATCH_PARENT, 1));
            }
            addView(row, new LayoutParams(LayoutParams.MATCH_PARENT, 0, 1));
        }
    }

    private TextView cell(int number, float textSize) {
        TextView cell = new TextView(getContext());
        cell.setText(String.valueOf(number));
        cell.setTextSize(TypedValue.COMPLEX_UNIT_DIP, textSize);
        cell.setGravity(Gravity.CENTER);
        if (number % 10 == 0) {
            cell.setBackgroundResource(R.color.tint);
            cell.setOnClickListener(view -> view.setSelected(!view.isSelected()));
        }
        return cell;
    }
}
