package dev.offstage.sample.awkward;

import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.function.BooleanSupplier;

/** Replaces a window's tree with one bare node. Marking views unimportant would not do: a reader can ask for those. */
final class TreeHider extends AccessibilityNodeProvider {
    private final View root;

    private TreeHider(View root) {
        this.root = root;
    }

    static void hide(View root, BooleanSupplier when) {
        root.setAccessibilityDelegate(new View.AccessibilityDelegate() {
            @Override
            public AccessibilityNodeProvider getAccessibilityNodeProvider(View host) {
                return when.getAsBoolean() ? new TreeHider(host) : null;
            }
        });
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int virtualViewId) {
        AccessibilityNodeInfo node = new AccessibilityNodeInfo(root);
        node.setPackageName(root.getContext().getPackageName());
        return node;
    }
}
