package dev.offstage.daemon.tree;

import android.graphics.Rect;
import android.text.TextUtils;
import android.view.accessibility.AccessibilityNodeInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.link.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * A read as the gateway's `NodeRows` decodes it. Nodes are rows of 32-bit numbers, since printing and parsing them
 * as JSON would be most of our time, and a row gives each text by its place in one list.
 */
final class TreeRows {
    private static final int COLUMNS = 19;
    private static final int NONE = -1;

    private final int[] cells;
    private int filled;
    private final List<String> texts = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();
    /** What is not in the rows, as JSON. */
    final String head;

    private final Rect box = new Rect();

    TreeRows(JSONObject facts, List<WindowNodes> windows) {
        cells = new int
                [COLUMNS * windows.stream().mapToInt(each -> each.nodes.size()).sum()];
        JSONArray described = new JSONArray();
        for (WindowNodes window : windows) {
            described.put(describe(window));
            for (WindowNodes.Node node : window.nodes) {
                addRow(node, window);
            }
        }
        head = Json.of("facts", facts, "windows", described).toString();
    }

    boolean sameAs(TreeRows other) {
        return other != null
                && head.equals(other.head)
                && Arrays.equals(cells, other.cells)
                && texts.equals(other.texts);
    }

    /** The rows, then each text as its length and its UTF-8. */
    byte[] bytes() {
        List<byte[]> encoded = new ArrayList<>(texts.size());
        int size = Integer.BYTES * (cells.length + texts.size());
        for (String text : texts) {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            encoded.add(utf8);
            size += utf8.length;
        }
        ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(cells);
        bytes.position(Integer.BYTES * cells.length);
        for (byte[] utf8 : encoded) {
            bytes.putInt(utf8.length).put(utf8);
        }
        return bytes.array();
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

    private void add(int number) {
        cells[filled++] = number;
    }

    private void add(CharSequence text) {
        add(TextUtils.isEmpty(text) ? NONE : append(text.toString()));
    }

    /** Class names and resource ids repeat all over a screen, so each is sent once. */
    private void addName(CharSequence name) {
        add(TextUtils.isEmpty(name) ? NONE : names.computeIfAbsent(name.toString(), this::append));
    }

    private int append(String text) {
        texts.add(text);
        return texts.size() - 1;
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
