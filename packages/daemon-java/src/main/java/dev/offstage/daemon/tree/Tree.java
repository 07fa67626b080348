package dev.offstage.daemon.tree;

import android.app.UiAutomation;
import android.os.Bundle;
import android.os.SystemClock;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityWindowInfo;
import dev.offstage.daemon.android.Accessibility;
import dev.offstage.daemon.android.Displays;
import dev.offstage.daemon.display.Screen;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** One display's accessibility nodes: reading them, and acting on a field from the last read. */
public final class Tree {
    private final Screen screen;
    private final Automation automation;
    private volatile List<WindowNodes> lastRead = Collections.emptyList();
    private volatile boolean hasHadConnection;
    private String lastHead;
    private byte[] lastRows;
    private long version;

    public Tree(Screen screen, Automation automation) {
        this.screen = screen;
        this.automation = automation;
    }

    public boolean hasWindow(int windowId) {
        return windowRead(windowId) != null;
    }

    /** An app that starts with accessibility off builds its lists without it, and their rows never say that they click. */
    public void connectEarly() throws Exception {
        try {
            automation.use((connection, generation) -> null);
            hasHadConnection = true;
        } catch (Failure heldByAnotherTool) {
            // Then accessibility is on already.
            hasHadConnection = false;
        }
    }

    /** The same goes for a list that an input opens after the connection was given back. The input works without it. */
    public void stayConnected() {
        try {
            if (hasHadConnection) {
                connectEarly();
            }
        } catch (Exception e) {
            hasHadConnection = false;
            System.err.println("Could not take UiAutomation again: " + e);
        }
    }

    public String read(Request request, Executor helper) throws Exception {
        Displays.State state = screen.requireUsable();
        return automation.use((connection, generation) -> {
            hasHadConnection = true;
            // Taken first, so that an event during the walk counts as news.
            JSONObject pulse = screen.pulse.read();
            RowWriter rows = new RowWriter(request, helper);
            boolean incomplete = walk(request, connection, rows);
            JSONObject facts = Json.of(
                    "width", state.width, "height", state.height, "generation", generation, "incomplete", incomplete);
            return request.asOurs(() -> answer(request, facts, rows.finish(), pulse));
        });
    }

    /** Most reads only confirm the one before. The gateway names the version that it has, and gets only another. */
    private String answer(Request request, JSONObject facts, byte[] rows, JSONObject pulse) {
        JSONArray windows = new JSONArray();
        lastRead.forEach(window -> windows.put(window.describe()));
        String head = Json.of("facts", facts, "windows", windows).toString();
        if (!head.equals(lastHead) || !Arrays.equals(rows, lastRows)) {
            lastHead = head;
            lastRows = rows;
            version++;
        }
        String known = "{\"version\":" + version + ",\"pulse\":" + pulse;
        if (request.args.optLong("have") == version) {
            return known + "}";
        }
        request.attachment = rows;
        return known + ",\"tree\":" + head + "}";
    }

    /** Performs `action` (setText, focus, selectAll, submit or none) on the field, and reads the field back. */
    public JSONObject edit(Request request) throws Exception {
        screen.requireUsable();
        JSONObject at = request.args.getJSONObject("field");
        WindowNodes window = windowRead(at.getInt("window"));
        AccessibilityNodeInfo field =
                window == null ? null : window.find(at.getInt("view"), at.getInt("virtual"), at.getInt("embedded"));
        if (field == null) {
            throw new Failure("target_gone", "The field is gone: the screen changed.");
        }
        return automation.use((connection, generation) -> {
            JSONObject reply = Json.of("pulse", screen.pulse.read());
            request.requireWanted();
            long asked = SystemClock.uptimeMillis();
            boolean accepted = perform(field, request.args);
            if (!accepted && TreeWalk.tookTooLong(asked)) {
                throw new Failure("outcome_unknown", "The app did not answer, and may still carry out the edit.");
            }
            reply.put("accepted", accepted);
            if (field.refresh()) {
                CharSequence text = field.isShowingHintText() ? null : field.getText();
                reply.put("text", text == null ? "" : text.toString()).put("maxLength", field.getMaxTextLength());
            }
            return reply;
        });
    }

    private WindowNodes windowRead(int id) {
        return lastRead.stream()
                .filter(window -> window.info.getId() == id)
                .findFirst()
                .orElse(null);
    }

    private boolean walk(Request request, UiAutomation connection, RowWriter rows) {
        Accessibility.clearCache(connection);
        List<AccessibilityWindowInfo> windows =
                new ArrayList<>(connection.getWindowsOnAllDisplays().get(screen.id(), Collections.emptyList()));
        windows.sort(Comparator.comparingInt(AccessibilityWindowInfo::getLayer));
        TreeWalk walk = new TreeWalk(request, rows);
        lastRead = windows.stream().map(walk::read).collect(Collectors.toList());
        return walk.incomplete;
    }

    private static boolean perform(AccessibilityNodeInfo field, JSONObject args) throws JSONException {
        switch (args.getString("action")) {
            case "setText":
                Bundle text = new Bundle();
                text.putCharSequence(
                        AccessibilityNodeInfo.ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE, args.getString("text"));
                return field.performAction(AccessibilityNodeInfo.ACTION_SET_TEXT, text);
            case "focus":
                return field.performAction(AccessibilityNodeInfo.ACTION_FOCUS);
            case "selectAll":
                Bundle range = new Bundle();
                range.putInt(AccessibilityNodeInfo.ACTION_ARGUMENT_SELECTION_START_INT, 0);
                range.putInt(AccessibilityNodeInfo.ACTION_ARGUMENT_SELECTION_END_INT, args.getInt("length"));
                return field.performAction(AccessibilityNodeInfo.ACTION_SET_SELECTION, range);
            case "submit":
                return field.performAction(AccessibilityAction.ACTION_IME_ENTER.getId());
            default:
                return true;
        }
    }
}
