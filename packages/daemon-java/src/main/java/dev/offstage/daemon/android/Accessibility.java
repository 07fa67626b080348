package dev.offstage.daemon.android;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.UiAutomation;
import android.app.UiAutomationConnection;
import android.os.Build;
import android.os.Looper;
import android.view.Display;
import android.view.IWindowManager;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;

/** The hidden and version-dependent parts of UiAutomation. */
public final class Accessibility {
    /** Prefetched nodes come in the same reply as the node asked for, in the order that a walk needs them. */
    private static final int PREFETCH = AccessibilityNodeInfo.FLAG_PREFETCH_DESCENDANTS_DEPTH_FIRST
            | AccessibilityNodeInfo.FLAG_PREFETCH_UNINTERRUPTIBLE;

    private Accessibility() {}

    /** Throws IllegalStateException while another tool holds the phone's one connection. */
    public static UiAutomation connect(Looper looper, int eventTypes) {
        UiAutomation automation = new UiAutomation(looper, connectionThatLeavesRotation());
        // Without this flag the owner's screen reader stops.
        automation.connect(UiAutomation.FLAG_DONT_SUPPRESS_ACCESSIBILITY_SERVICES);
        AccessibilityServiceInfo info = automation.getServiceInfo();
        info.flags |= AccessibilityServiceInfo.FLAG_RETRIEVE_INTERACTIVE_WINDOWS;
        info.eventTypes = eventTypes;
        automation.setServiceInfo(info);
        return automation;
    }

    /**
     * As it ends, a connection sets the rotation lock to what it saw at its start. That would undo the owner's
     * auto-rotate switch, or lock the phone sideways after a video, so it gets a window manager that does nothing.
     */
    private static UiAutomationConnection connectionThatLeavesRotation() {
        UiAutomationConnection connection = new UiAutomationConnection();
        try {
            Reflect.field("android.app.UiAutomationConnection#mWindowManager")
                    .set(connection, new IWindowManager.Default());
        } catch (ReflectiveOperationException | LinkageError vendorDiffers) {
            System.err.println("The rotation lock may change when reading ends: " + vendorDiffers);
        }
        return connection;
    }

    public static void disconnect(UiAutomation automation) {
        automation.disconnect();
    }

    /** Compose changes without sending events, which leaves the cache stale. */
    public static void clearCache(UiAutomation automation) {
        if (Build.VERSION.SDK_INT >= 34) {
            automation.clearCache();
        } else {
            automation.setServiceInfo(automation.getServiceInfo());
        }
    }

    public static AccessibilityNodeInfo root(AccessibilityWindowInfo window, boolean prefetch) {
        return Build.VERSION.SDK_INT >= 33 ? window.getRoot(prefetch ? PREFETCH : 0) : window.getRoot();
    }

    /**
     * A reply holds 50 nodes, and Android fills it with siblings first, always from the first. For a later child it
     * would build again those that we have, and in a long list leave no room for any that we lack.
     */
    public static AccessibilityNodeInfo child(AccessibilityNodeInfo parent, int index, boolean prefetch) {
        int siblings = index == 0 ? AccessibilityNodeInfo.FLAG_PREFETCH_SIBLINGS : 0;
        return Build.VERSION.SDK_INT >= 33
                ? parent.getChild(index, prefetch ? PREFETCH | siblings : 0)
                : parent.getChild(index);
    }

    /** The view's id in the low half, and that of a virtual child, or -1, in the high half. */
    public static long sourceId(AccessibilityNodeInfo node) {
        return node.getSourceNodeId();
    }

    public static int displayId(AccessibilityEvent event) {
        return Build.VERSION.SDK_INT >= 33 ? event.getDisplayId() : Display.INVALID_DISPLAY;
    }
}
