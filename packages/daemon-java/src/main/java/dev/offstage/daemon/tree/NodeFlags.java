package dev.offstage.daemon.tree;

import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import java.util.List;

/** A node's booleans as bits, in the order of `Flag` in the gateway's screen/snapshot.ts. */
final class NodeFlags {
    private NodeFlags() {}

    static int of(AccessibilityNodeInfo node) {
        List<AccessibilityAction> actions = node.getActionList();
        boolean left = actions.contains(AccessibilityAction.ACTION_SCROLL_LEFT);
        boolean right = actions.contains(AccessibilityAction.ACTION_SCROLL_RIGHT);
        return pack(
                node.isVisibleToUser(),
                node.isEnabled(),
                node.isClickable(),
                node.isLongClickable(),
                node.isCheckable(),
                node.isChecked(),
                node.isSelected(),
                node.isFocusable(),
                node.isFocused(),
                node.isScrollable(),
                node.isEditable(),
                node.isPassword(),
                node.isShowingHintText(),
                actions.contains(AccessibilityAction.ACTION_SET_TEXT),
                actions.contains(AccessibilityAction.ACTION_SCROLL_FORWARD),
                actions.contains(AccessibilityAction.ACTION_SCROLL_BACKWARD),
                left || right);
    }

    private static int pack(boolean... bits) {
        int flags = 0;
        for (int i = 0; i < bits.length; i++) {
            flags |= bits[i] ? 1 << i : 0;
        }
        return flags;
    }
}
