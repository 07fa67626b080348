package dev.offstage.sim.commands;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.UiAutomation;
import android.app.UiAutomationConnection;
import android.graphics.Rect;
import android.hardware.display.DisplayManagerGlobal;
import android.os.HandlerThread;
import android.os.Looper;
import android.util.Xml;
import android.view.Display;
import android.view.DisplayInfo;
import android.view.accessibility.AccessibilityNodeInfo;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.xmlpull.v1.XmlSerializer;

/** `uiautomator dump [--compressed] [FILE]`, through Android's own UiAutomation and with a phone's waits. */
final class UiAutomatorCommand implements CommandTable.Command {
    private static final long QUIET_MILLIS = 1000;
    private static final long PATIENCE_MILLIS = 10_000;

    private static final List<Map.Entry<String, Function<AccessibilityNodeInfo, Object>>> ATTRIBUTES = List.of(
            Map.entry("text", AccessibilityNodeInfo::getText),
            Map.entry("resource-id", AccessibilityNodeInfo::getViewIdResourceName),
            Map.entry("class", AccessibilityNodeInfo::getClassName),
            Map.entry("package", AccessibilityNodeInfo::getPackageName),
            Map.entry("content-desc", AccessibilityNodeInfo::getContentDescription),
            Map.entry("checkable", AccessibilityNodeInfo::isCheckable),
            Map.entry("checked", AccessibilityNodeInfo::isChecked),
            Map.entry("clickable", AccessibilityNodeInfo::isClickable),
            Map.entry("enabled", AccessibilityNodeInfo::isEnabled),
            Map.entry("focusable", AccessibilityNodeInfo::isFocusable),
            Map.entry("focused", AccessibilityNodeInfo::isFocused),
            Map.entry("scrollable", AccessibilityNodeInfo::isScrollable),
            Map.entry("long-clickable", AccessibilityNodeInfo::isLongClickable),
            Map.entry("password", AccessibilityNodeInfo::isPassword),
            Map.entry("selected", AccessibilityNodeInfo::isSelected));

    @Override
    public int run(Call call) throws IOException {
        String command = call.next();
        if (!command.equals("dump")) {
            throw CommandError.unknown(command);
        }
        boolean compressed = call.flag("--compressed");
        String path = call.path(call.restOr("/sdcard/window_dump.xml").get(0));
        Looper.prepareMainLooper();
        HandlerThread callbacks = new HandlerThread("uiautomator");
        callbacks.start();
        call.program.onDeath(callbacks::quit);
        UiAutomation automation = new UiAutomation(callbacks.getLooper(), new UiAutomationConnection());
        // While another tool is connected this throws, and the process is killed as on a phone.
        automation.connect();
        try {
            if (compressed) {
                AccessibilityServiceInfo info = automation.getServiceInfo();
                info.flags &= ~AccessibilityServiceInfo.FLAG_INCLUDE_NOT_IMPORTANT_VIEWS;
                automation.setServiceInfo(info);
            }
            automation.waitForIdle(QUIET_MILLIS, PATIENCE_MILLIS);
            AccessibilityNodeInfo root = automation.getRootInActiveWindow();
            // A phone's exits with 0 on both of its errors.
            if (root == null) {
                return call.fail(0, "ERROR: null root node returned by UiTestAutomationBridge.");
            }
            try (OutputStream file = call.files.write(path, false)) {
                write(root, file);
            }
            return call.println("UI hierchary dumped to: " + path);
        } catch (TimeoutException neverQuiet) {
            return call.fail(0, "ERROR: could not get idle state.");
        } finally {
            automation.disconnect();
        }
    }

    private static void write(AccessibilityNodeInfo root, OutputStream file) throws IOException {
        DisplayInfo display = DisplayManagerGlobal.getInstance().getDisplayInfo(Display.DEFAULT_DISPLAY);
        XmlSerializer xml = Xml.newSerializer();
        xml.setOutput(file, "UTF-8");
        xml.startDocument("UTF-8", true);
        xml.startTag(null, "hierarchy").attribute(null, "rotation", String.valueOf(display.rotation));
        writeNode(xml, root, 0, new Rect(0, 0, display.logicalWidth, display.logicalHeight));
        xml.endDocument();
    }

    private static void writeNode(XmlSerializer xml, AccessibilityNodeInfo node, int index, Rect screen)
            throws IOException {
        xml.startTag(null, "node").attribute(null, "index", String.valueOf(index));
        for (var attribute : ATTRIBUTES) {
            String value = Objects.toString(attribute.getValue().apply(node), "");
            xml.attribute(null, attribute.getKey(), value.replaceAll("[\\p{Cc}&&[^\\t\\n\\r]]", "."));
        }
        Rect bounds = new Rect();
        node.getBoundsInScreen(bounds);
        bounds.intersectUnchecked(screen);
        xml.attribute(null, "bounds", bounds.toShortString());
        for (int at = 0; at < node.getChildCount(); at++) {
            AccessibilityNodeInfo child = node.getChild(at);
            if (child != null && child.isVisibleToUser()) {
                writeNode(xml, child, at, screen);
            }
        }
        xml.endTag(null, "node");
    }
}
