package dev.offstage.daemon.tree;

import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;

/** A node's booleans as bits, in the order of `Flag` in the gateway's screen/snapshot.ts. */
final class NodeFlags {
    private static final int LEFT = AccessibilityAction.ACTION_SCROLL_LEFT.getId();
    private static final int RIGHT = AccessibilityAction.ACTION_SCROLL_RIGHT.getId();

    private NodeFlags() {}

    static int of(AccessibilityNodeInfo node) {
        boolean takesText = false;
        boolean forward = false;
        boolean backward = false;
        boolean sideways = false;
        for (AccessibilityAction action : node.getActionList()) {
            int id = action.getId();
            takesText |= id == AccessibilityNodeInfo.ACTION_SET_TEXT;
            forward |= id == AccessibilityNodeInfo.ACTION_SCROLL_FORWARD;
            backward |= id == AccessibilityNodeInfo.ACTION_SCROLL_BACKWARD;
            sideways |= id == LEFT || id == RIGHT;
        }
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
                takesText,
                forward,
                backward,
                sideways);
    }

    private static int pack(boolean... bits) {
        int flags = 0;
        for (int i = 0; i < bits.length; i++) {
            flags |= bits[i] ? 1 << i : 0;
        }
        return flags;
    }
}
