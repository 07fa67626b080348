package dev.offstage.daemon.tree;

import android.os.SystemClock;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** One read of a display's windows. */
final class TreeWalk {
    private static final int MAX_NODES = 20_000;
    /** Android gives an app 5 s to answer, then returns null as it does for a view that is gone. */
    private static final long NO_ANSWER_MILLIS = 4500;

    /** Every node read, by window id and key. */
    final Map<Integer, Map<String, AccessibilityNodeInfo>> nodes = new HashMap<>();

    boolean incomplete;

    private final Request request;
    private final TreeText out;
    private final long stopAt;
    private int count;

    private interface Fetch {
        AccessibilityNodeInfo node(boolean prefetch);
    }

    private static final class Visit {
        final AccessibilityNodeInfo node;
        final int index;
        int nextChild;

        Visit(AccessibilityNodeInfo node, int index) {
            this.node = node;
            this.index = index;
        }
    }

    TreeWalk(Request request, TreeText out) {
        this.request = request;
        this.out = out;
        stopAt = SystemClock.uptimeMillis() + request.args.optLong("budget");
    }

    void writeWindow(AccessibilityWindowInfo window) {
        AccessibilityNodeInfo root = fetch(prefetch -> Accessibility.root(window, prefetch));
        out.beginWindow(window, root);
        Map<String, AccessibilityNodeInfo> seen = new HashMap<>();
        nodes.put(window.getId(), seen);
        if (root != null) {
            writeNodes(root, seen);
        }
        out.endWindow();
    }

    /** Depth-first, without recursion: a web page can nest deeper than a thread's stack. */
    private void writeNodes(AccessibilityNodeInfo root, Map<String, AccessibilityNodeInfo> seen) {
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
            if (count >= MAX_NODES || SystemClock.uptimeMillis() > stopAt) {
                incomplete = true;
                return;
            }
            request.requireWanted();
            int index = parent.nextChild++;
            AccessibilityNodeInfo child = fetch(prefetch -> Accessibility.child(parent.node, index, prefetch));
            String key = child == null ? null : key(child, root);
            // Some apps list a node under two parents, or under itself.
            if (key != null && seen.putIfAbsent(key, child) == null) {
                writeNode(child, key, parent.index);
                path.push(new Visit(child, seen.size() - 1));
            }
        }
    }

    private void writeNode(AccessibilityNodeInfo node, String key, int parent) {
        // Some 25 calls of Android's, so its time, while the writing is ours.
        int flags = NodeFlags.of(node);
        long began = System.nanoTime();
        count++;
        out.addNode(node, key, parent, flags);
        request.androidNanos -= System.nanoTime() - began;
    }

    private static String key(AccessibilityNodeInfo node, AccessibilityNodeInfo root) {
        long source = Accessibility.sourceId(node);
        int virtual = (int) (source >> 32);
        String key = virtual == -1 ? Integer.toString((int) source) : (int) source + "." + virtual;
        // An embedded hierarchy belongs to another process, whose view ids start over.
        return node.getWindowId() == root.getWindowId() ? key : node.getWindowId() + "/" + key;
    }

    /**
     * An app that has just built the node for another request sends that one, in a form which a request with prefetch
     * takes for no node, and on which a debug build of Android throws. So only a plain request proves a view gone.
     */
    private static AccessibilityNodeInfo fetch(Fetch fetch) {
        AccessibilityNodeInfo node;
        try {
            node = answered(fetch, true);
        } catch (NullPointerException debugBuild) {
            node = null;
        }
        return node == null ? answered(fetch, false) : node;
    }

    private static AccessibilityNodeInfo answered(Fetch fetch, boolean prefetch) {
        long askedAt = SystemClock.uptimeMillis();
        AccessibilityNodeInfo node = fetch.node(prefetch);
        if (node == null && tookTooLong(askedAt)) {
            throw new Failure("app_not_responding", "The app on this display is not responding.");
        }
        return node;
    }

    static boolean tookTooLong(long askedAt) {
        return SystemClock.uptimeMillis() - askedAt > NO_ANSWER_MILLIS;
    }
}
