package dev.offstage.daemon.tree;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;

/** Windows and nodes as the JSON rows that the gateway's phone/tree.ts decodes. */
final class TreeText {
    private final StringBuilder json = new StringBuilder(1 << 15);
    /** Class names and resource ids repeat all over a screen, so each is sent once and rows hold its place. */
    private final Map<String, Integer> names = new LinkedHashMap<>();

    private final Rect box = new Rect();

    void beginWindow(AccessibilityWindowInfo window, AccessibilityNodeInfo root) {
        json.append(json.length() == 0 ? "" : ",").append("{\"id\":").append(window.getId());
        json.append(",\"type\":").append(window.getType());
        json.append(",\"title\":").append(quote(window.getTitle()));
        json.append(",\"package\":").append(quote(root == null ? null : root.getPackageName()));
        window.getBoundsInScreen(box);
        json.append(",\"bounds\":[");
        addBox();
        json.append("],\"nodes\":[");
    }

    void endWindow() {
        json.append("]}");
    }

    /** The root comes first. A key is only digits and punctuation. */
    void addNode(AccessibilityNodeInfo node, String key, int parent, int flags) {
        json.append(parent < 0 ? "[\"" : ",[\"").append(key).append("\",").append(parent);
        json.append(',').append(flags).append(',');
        node.getBoundsInScreen(box);
        addBox();
        json.append(',').append(node.getDrawingOrder());
        json.append(',').append(placeOf(node.getClassName()));
        json.append(',').append(placeOf(node.getViewIdResourceName()));
        add(node.getText(), node.getContentDescription());
        addRare(node);
        json.append(']');
    }

    String finish(JSONObject facts) {
        return "{\"facts\":" + facts + ",\"names\":" + new JSONArray(names.keySet()) + ",\"windows\":[" + json + "]}";
    }

    private int placeOf(CharSequence name) {
        return names.computeIfAbsent(name == null ? "" : name.toString(), unseen -> names.size());
    }

    private void addRare(AccessibilityNodeInfo node) {
        AccessibilityNodeInfo.RangeInfo range = node.getRangeInfo();
        // JSON has no infinity, which is how an open range is given.
        boolean ranged = range != null && Float.isFinite(range.getMin() + range.getMax() + range.getCurrent());
        CharSequence hint = node.getHintText();
        CharSequence tooltip = node.getTooltipText();
        CharSequence state = node.getStateDescription();
        CharSequence error = node.getError();
        if (hint != null || tooltip != null || state != null || error != null || ranged) {
            add(hint, tooltip, state, error);
        }
        if (ranged) {
            json.append(",[").append(range.getMin()).append(',').append(range.getMax());
            json.append(',').append(range.getCurrent()).append(']');
        }
    }

    private void addBox() {
        json.append(box.left).append(',').append(box.top).append(',');
        json.append(box.right).append(',').append(box.bottom);
    }

    private void add(CharSequence... texts) {
        for (CharSequence text : texts) {
            json.append(',').append(quote(text));
        }
    }

    private static String quote(CharSequence text) {
        return text == null ? "null" : JSONObject.quote(text.toString());
    }
}
