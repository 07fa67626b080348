package dev.offstage.daemon.tree;

import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import dev.offstage.daemon.android.Accessibility;
import java.util.ArrayList;
import java.util.List;

/** One window's nodes as a read found them: depth-first, and none if the app gave no tree. */
final class WindowNodes {
    final AccessibilityWindowInfo info;
    final List<Node> nodes = new ArrayList<>();

    static final class Node {
        final AccessibilityNodeInfo info;
        /** The parent's place in `nodes`, or -1. */
        final int parent;

        final int flags;

        Node(AccessibilityNodeInfo info, int parent) {
            this.info = info;
            this.parent = parent;
            flags = NodeFlags.of(info);
        }
    }

    WindowNodes(AccessibilityWindowInfo info) {
        this.info = info;
    }

    /** An embedded hierarchy belongs to another process, whose view ids start over. -1 for the window's own nodes. */
    int embeddedWindowOf(AccessibilityNodeInfo node) {
        return node.getWindowId() == nodes.get(0).info.getWindowId() ? -1 : node.getWindowId();
    }

    /** The node whose row begins with these three numbers, or null. */
    AccessibilityNodeInfo find(int view, int virtual, int embeddedWindow) {
        for (Node node : nodes) {
            long source = Accessibility.sourceId(node.info);
            if ((int) source == view && source >> 32 == virtual && embeddedWindowOf(node.info) == embeddedWindow) {
                return node.info;
            }
        }
        return null;
    }
}
