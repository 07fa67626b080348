package dev.offstage.sample.feed;

import android.content.Context;
import android.util.TypedValue;
import android.view.Gravity;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.widget.EditText;
import android.widget.LinearLayout;
import android.widget.ScrollView;
import android.widget.TextView;

/**
 * Fills the screen with numbered cells, each a visible accessibility node. Every tenth can be clicked. They stand in
 * rows, as in a real app: Android takes quadratic time to describe the children of one parent.
 */
final class NodeGrid extends LinearLayout {
    /** 1 and 2 by turns while the cells pass for new ones at each read, and else 0. */
    private int disguise;

    private NodeGrid(Context context, int cells) {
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

    /** A field, the grid, and below the screen's edge as much again of nothing to scroll to. */
    static View page(Context context, int cells) {
        int height = context.getResources().getDisplayMetrics().heightPixels * 3 / 4;
        EditText field = new EditText(context);
        field.setHint("Note");
        LinearLayout column = new LinearLayout(context);
        column.setOrientation(VERTICAL);
        column.addView(field);
        NodeGrid grid = new NodeGrid(context, cells);
        column.setAccessibilityDelegate(grid.countingReads(field));
        column.addView(grid, LayoutParams.MATCH_PARENT, height);
        column.setPadding(0, 0, 0, height);
        ScrollView page = new ScrollView(context);
        page.addView(column);
        return page;
    }

    /** While the field says "restless", no two reads of the screen are alike. With "renewing", no two cells are. */
    private AccessibilityDelegate countingReads(EditText field) {
        return new AccessibilityDelegate() {
            private int reads;

            @Override
            public void onInitializeAccessibilityNodeInfo(View host, AccessibilityNodeInfo info) {
                super.onInitializeAccessibilityNodeInfo(host, info);
                if ("restless".contentEquals(field.getText())) {
                    info.setContentDescription("Read " + ++reads);
                }
                disguise = "renewing".contentEquals(field.getText()) ? disguise % 2 + 1 : 0;
            }
        };
    }

    private TextView cell(int number, float textSize) {
        TextView cell = new TextView(getContext()) {
            @Override
            public void onInitializeAccessibilityNodeInfo(AccessibilityNodeInfo info) {
                super.onInitializeAccessibilityNodeInfo(info);
                if (disguise > 0) {
                    info.setClassName(disguise == 1 ? "android.widget.TextView" : "android.widget.Button");
                    info.setText((disguise == 1 ? "a" : "b") + number);
                }
            }
        };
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
