package dev.offstage.daemon.tree;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.json.JSONArray;
import org.json.JSONObject;

/** One window's nodes as a read found them: depth-first, and none if the app gave no tree. */
final class WindowNodes {
    final AccessibilityWindowInfo info;
    final List<Node> nodes = new ArrayList<>();

    static final class Node {
        final AccessibilityNodeInfo info;
        /** The parent's place in `nodes`, or -1. */
        final int parent;

        final int flags;
        private final AccessibilityNodeInfo root;

        private Node(AccessibilityNodeInfo info, int parent, AccessibilityNodeInfo root) {
            this.info = info;
            this.parent = parent;
            this.root = root;
            flags = NodeFlags.of(info);
        }

        /** An embedded hierarchy belongs to another process, whose view ids start over. -1 for the window's own. */
        int embeddedWindow() {
            return info.getWindowId() == root.getWindowId() ? -1 : info.getWindowId();
        }
    }

    WindowNodes(AccessibilityWindowInfo info) {
        this.info = info;
    }

    Node add(AccessibilityNodeInfo found, int parent) {
        Node node = new Node(found, parent, nodes.isEmpty() ? found : nodes.get(0).info);
        nodes.add(node);
        return node;
    }

    /** The node whose row begins with these three numbers, or null. */
    AccessibilityNodeInfo find(int view, int virtual, int embeddedWindow) {
        for (Node node : nodes) {
            long source = Accessibility.sourceId(node.info);
            if ((int) source == view && source >> 32 == virtual && node.embeddedWindow() == embeddedWindow) {
                return node.info;
            }
        }
        return null;
    }

    JSONObject describe() {
        Rect box = new Rect();
        info.getBoundsInScreen(box);
        CharSequence app = nodes.isEmpty() ? null : nodes.get(0).info.getPackageName();
        return Json.of(
                "id", info.getId(),
                "type", info.getType(),
                "title", Objects.toString(info.getTitle(), null),
                "package", Objects.toString(app, null),
                "bounds", new JSONArray(Arrays.asList(box.left, box.top, box.right, box.bottom)),
                "nodes", nodes.size());
    }
}
