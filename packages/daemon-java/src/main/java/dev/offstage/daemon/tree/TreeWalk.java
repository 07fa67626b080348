package dev.offstage.daemon.tree;

import android.os.SystemClock;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** One read of a display's windows. */
final class TreeWalk {
    private static final int MAX_NODES = 20_000;
    /** Android gives an app 5 s to answer, then returns null as it does for a view that is gone. */
    private static final long NO_ANSWER_MILLIS = 4500;

    boolean incomplete;

    private final Request request;
    private final RowWriter rows;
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

    TreeWalk(Request request, RowWriter rows) {
        this.request = request;
        this.rows = rows;
        stopAt = SystemClock.uptimeMillis() + request.args.optLong("budget");
    }

    /** Without recursion: a web page can nest deeper than a thread's stack. */
    WindowNodes read(AccessibilityWindowInfo info) {
        WindowNodes window = new WindowNodes(info);
        AccessibilityNodeInfo root = fetch(prefetch -> Accessibility.root(info, prefetch));
        if (root == null) {
            return window;
        }
        // Some apps list a node under two parents, or under itself. Nodes are equal by their view and window.
        Set<AccessibilityNodeInfo> seen = new HashSet<>();
        seen.add(root);
        Deque<Visit> path = new ArrayDeque<>();
        path.push(add(window, root, -1));
        while (!path.isEmpty()) {
            Visit parent = path.peek();
            if (parent.nextChild >= parent.node.getChildCount()) {
                path.pop();
                continue;
            }
            if (count >= MAX_NODES || SystemClock.uptimeMillis() > stopAt) {
                incomplete = true;
                break;
            }
            request.requireWanted();
            int index = parent.nextChild++;
            AccessibilityNodeInfo child = fetch(prefetch -> Accessibility.child(parent.node, index, prefetch));
            if (child != null && seen.add(child)) {
                path.push(add(window, child, parent.index));
            }
        }
        return window;
    }

    private Visit add(WindowNodes window, AccessibilityNodeInfo node, int parent) {
        count++;
        rows.add(window.add(node, parent));
        return new Visit(node, window.nodes.size() - 1);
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
