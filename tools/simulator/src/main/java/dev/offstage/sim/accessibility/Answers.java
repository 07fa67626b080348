package dev.offstage.sim.accessibility;

import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.IAccessibilityInteractionConnectionCallback;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;

/** Hands a window's answers to the client as copies, as Binder would. A window can send one node to two callers. */
final class Answers {
    private Answers() {}

    static Object copiedTo(IAccessibilityInteractionConnectionCallback client) {
        Class<?> type = IAccessibilityInteractionConnectionCallback.class;
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
            Object[] copies = arguments == null
                    ? null
                    : Arrays.stream(arguments).map(Answers::copy).toArray();
            return method.invoke(client, copies);
        });
    }

    private static Object copy(Object value) {
        if (value instanceof AccessibilityNodeInfo node) return new AccessibilityNodeInfo(node);
        return value instanceof List<?> nodes
                ? nodes.stream().map(Answers::copy).toList()
                : value;
    }
}
