package dev.offstage.daemon.tree;

import android.graphics.Rect;
import android.os.SystemClock;
import android.util.JsonWriter;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Request;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** One read of a display's windows, written as the rows that the gateway's phone/tree.ts decodes. */
final class TreeWalk {
    private static final int MAX_NODES = 20_000;
    /** Android gives an app 5 s to answer, then returns null as it does for a view that is gone. */
    private static final long NO_ANSWER_MILLIS = 4500;

    /** Every node read, by window id and key. */
    final Map<Integer, Map<String, AccessibilityNodeInfo>> nodes = new HashMap<>();

    boolean incomplete;

    private final Request request;
    private final JsonWriter out;
    private final long stopAt;
    private final Rect box = new Rect();
    private int count;

    private static final class Visit {
        final AccessibilityNodeInfo node;
        final int index;
        int nextChild;

        Visit(AccessibilityNodeInfo node, int index) {
            this.node = node;
            this.index = index;
        }
    }

    TreeWalk(Request request, JsonWriter out) {
        this.request = request;
        this.out = out;
        stopAt = SystemClock.uptimeMillis() + request.args.optLong("budget");
    }

    void writeWindow(AccessibilityWindowInfo window) throws IOException {
        long asked = SystemClock.uptimeMillis();
        AccessibilityNodeInfo root = answered(Accessibility.root(window), asked);
        out.beginObject();
        out.name("id").value(window.getId());
        out.name("type").value(window.getType());
        out.name("title").value(text(window.getTitle()));
        out.name("package").value(root == null ? null : text(root.getPackageName()));
        window.getBoundsInScreen(box);
        out.name("bounds").beginArray();
        writeBox();
        out.endArray();
        out.name("nodes").beginArray();
        Map<String, AccessibilityNodeInfo> seen = new HashMap<>();
        nodes.put(window.getId(), seen);
        if (root != null) {
            writeNodes(root, seen);
        }
        out.endArray().endObject();
    }

    /** Depth-first, without recursion: a web page can nest deeper than a thread's stack. */
    private void writeNodes(AccessibilityNodeInfo root, Map<String, AccessibilityNodeInfo> seen) throws IOException {
        Deque<Visit> path = new ArrayDeque<>();
        path.push(new Visit(root, 0));
        seen.put(key(root, root), root);
        writeNode(root, key(root, root), -1);
        while (!path.isEmpty()) {
            Visit parent = path.peek();
            if (parent.nextChild >= parent.node.getChildCount()) {
                path.pop();
                continue;
            }
            long asked = SystemClock.uptimeMillis();
            if (count >= MAX_NODES || asked > stopAt) {
                incomplete = true;
                return;
            }
            request.requireWanted();
            AccessibilityNodeInfo child = answered(Accessibility.child(parent.node, parent.nextChild++), asked);
            String key = child == null ? null : key(child, root);
            // Some apps list a node under two parents, or under itself.
            if (key != null && seen.putIfAbsent(key, child) == null) {
                writeNode(child, key, parent.index);
                path.push(new Visit(child, seen.size() - 1));
            }
        }
    }

    private void writeNode(AccessibilityNodeInfo node, String key, int parent) throws IOException {
        long began = System.nanoTime();
        count++;
        node.getBoundsInScreen(box);
        out.beginArray().value(key).value(parent).value(NodeFlags.of(node));
        writeBox();
        out.value(node.getDrawingOrder());
        out.value(text(node.getClassName()));
        out.value(text(node.getText()));
        out.value(text(node.getContentDescription()));
        out.value(node.getViewIdResourceName());
        writeRare(node);
        out.endArray();
        request.androidNanos -= System.nanoTime() - began;
    }

    private void writeRare(AccessibilityNodeInfo node) throws IOException {
        AccessibilityNodeInfo.RangeInfo range = node.getRangeInfo();
        // JSON has no infinity, which is how an open range is given.
        boolean ranged = range != null && Float.isFinite(range.getMin() + range.getMax() + range.getCurrent());
        CharSequence hint = node.getHintText();
        CharSequence tooltip = node.getTooltipText();
        CharSequence state = node.getStateDescription();
        CharSequence error = node.getError();
        if (hint == null && tooltip == null && state == null && error == null && !ranged) {
            return;
        }
        out.value(text(hint)).value(text(tooltip)).value(text(state)).value(text(error));
        if (ranged) {
            out.beginArray().value(range.getMin()).value(range.getMax()).value(range.getCurrent());
            out.endArray();
        }
    }

    private void writeBox() throws IOException {
        out.value(box.left).value(box.top).value(box.right).value(box.bottom);
    }

    private static String key(AccessibilityNodeInfo node, AccessibilityNodeInfo root) {
        long source = Accessibility.sourceId(node);
        int virtual = (int) (source >> 32);
        String key = virtual == -1 ? Integer.toString((int) source) : (int) source + "." + virtual;
        // An embedded hierarchy belongs to another process, whose view ids start over.
        return node.getWindowId() == root.getWindowId() ? key : node.getWindowId() + "/" + key;
    }

    private static AccessibilityNodeInfo answered(AccessibilityNodeInfo node, long askedAt) {
        if (node == null && tookTooLong(askedAt)) {
            throw new Failure("app_not_responding", "The app on this display is not responding.");
        }
        return node;
    }

    static boolean tookTooLong(long askedAt) {
        return SystemClock.uptimeMillis() - askedAt > NO_ANSWER_MILLIS;
    }

    static String text(CharSequence value) {
        return value == null ? null : value.toString();
    }
}
