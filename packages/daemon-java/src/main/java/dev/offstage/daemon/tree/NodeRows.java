package dev.offstage.daemon.tree;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import dev.offstage.daemon.android.Accessibility;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A read's nodes as the gateway's `NodeRows` decodes them, each a short row of bytes. Printing and parsing them as JSON
 * would be most of our time, and each byte is copied many times on its way through adb.
 */
final class NodeRows {
    private static final int MAX_NUMBER_BYTES = 5;

    private final Map<String, Integer> names = new HashMap<>();
    private final Rect box = new Rect();
    private byte[] buffer = new byte[16 << 10];
    private int size;

    byte[] bytes() {
        return Arrays.copyOf(buffer, size);
    }

    void addRow(WindowNodes.Node node) {
        AccessibilityNodeInfo info = node.info;
        long source = Accessibility.sourceId(info);
        add((int) source);
        add((int) (source >> 32));
        add(node.embeddedWindow());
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
        String key = Objects.toString(name, null);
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
}
