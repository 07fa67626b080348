package dev.offstage.daemon.tree;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Json;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * A read as the gateway's `NodeRows` decodes it. Nodes are short rows of bytes: printing and parsing them as JSON would
 * be most of our time, and each byte is copied many times on its way through adb.
 */
final class TreeRows {
    private static final int MAX_NUMBER_BYTES = 5;

    /** What is not in the rows, as JSON. */
    final String head;

    final byte[] bytes;

    private final Map<String, Integer> names = new HashMap<>();
    private final Rect box = new Rect();
    private byte[] buffer = new byte[16 << 10];
    private int size;

    TreeRows(JSONObject facts, List<WindowNodes> windows) {
        JSONArray described = new JSONArray();
        for (WindowNodes window : windows) {
            described.put(describe(window));
            for (WindowNodes.Node node : window.nodes) {
                addRow(node, window);
            }
        }
        head = Json.of("facts", facts, "windows", described).toString();
        bytes = Arrays.copyOf(buffer, size);
    }

    boolean sameAs(TreeRows other) {
        return other != null && head.equals(other.head) && Arrays.equals(bytes, other.bytes);
    }

    private JSONObject describe(WindowNodes window) {
        window.info.getBoundsInScreen(box);
        return Json.of(
                "id", window.info.getId(),
                "type", window.info.getType(),
                "title", stringOf(window.info.getTitle()),
                "package",
                        window.nodes.isEmpty()
                                ? null
                                : stringOf(window.nodes.get(0).info.getPackageName()),
                "bounds", new JSONArray(Arrays.asList(box.left, box.top, box.right, box.bottom)),
                "nodes", window.nodes.size());
    }

    private void addRow(WindowNodes.Node node, WindowNodes window) {
        AccessibilityNodeInfo info = node.info;
        long source = Accessibility.sourceId(info);
        add((int) source);
        add((int) (source >> 32));
        add(window.embeddedWindowOf(info));
        add(node.parent);
        add(node.flags);
        info.getBoundsInScreen(box);
        add(box.left);
        add(box.top);
        add(box.right);
        add(box.bottom);
        add(info.getDrawingOrder());
        addName(info.getClassName());
        addName(info.getViewIdResourceName());
        add(info.getText());
        add(info.getContentDescription());
        add(info.getHintText());
        add(info.getTooltipText());
        add(info.getStateDescription());
        add(info.getError());
        add(rangeOf(info.getRangeInfo()));
    }

    /** Seven bits a byte, lowest first, after the sign has moved to the lowest bit so that -1 takes one byte. */
    private void add(int number) {
        reserve(MAX_NUMBER_BYTES);
        int rest = number << 1 ^ number >> 31;
        while (rest >>> 7 != 0) {
            buffer[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[size++] = (byte) rest;
    }

    /** Its length in bytes, then its UTF-8. */
    private void add(CharSequence text) {
        if (text == null) {
            add(0);
            return;
        }
        byte[] utf8 = text.toString().getBytes(StandardCharsets.UTF_8);
        add(utf8.length);
        reserve(utf8.length);
        System.arraycopy(utf8, 0, buffer, size, utf8.length);
        size += utf8.length;
    }

    /** Class names and resource ids repeat all over a screen, so they are numbered, and spelt out only at first use. */
    private void addName(CharSequence name) {
        String key = stringOf(name);
        Integer known = names.get(key);
        add(known == null ? names.size() : known);
        if (known == null) {
            names.put(key, names.size());
            add(key);
        }
    }

    private void reserve(int more) {
        if (size + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * (size + more));
        }
    }

    /** As JSON, which keeps a float's short decimal form. That has no infinity, which is how an open range is given. */
    private static String rangeOf(AccessibilityNodeInfo.RangeInfo range) {
        boolean closed = range != null && Float.isFinite(range.getMin() + range.getMax() + range.getCurrent());
        return closed ? "[" + range.getMin() + "," + range.getMax() + "," + range.getCurrent() + "]" : null;
    }

    private static String stringOf(CharSequence text) {
        return text == null ? null : text.toString();
    }
}
