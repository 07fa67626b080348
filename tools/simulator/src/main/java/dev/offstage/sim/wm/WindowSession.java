package dev.offstage.sim.wm;

import android.app.AppOpsManager;
import android.graphics.Rect;
import android.os.Build;
import android.os.IBinder;
import android.view.IWindow;
import android.view.View;
import android.view.WindowManager;
import android.view.WindowManagerGlobal;
import dev.offstage.sim.display.Layer;
import dev.offstage.sim.display.Surfaces;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.services.AppOpsService;

/** Stands in for IWindowSession. */
final class WindowSession {
    private static final int IN_TOUCH_MODE = 1;
    private static final int APP_VISIBLE = 2;

    private final Scene scene;
    private final Permissions permissions;
    private final AppOpsService appOps;

    WindowSession(Scene scene, Permissions permissions, AppOpsService appOps) {
        this.appOps = appOps;
        this.scene = scene;
        this.permissions = permissions;
    }

    /** Android 11 puts a sequence number before the other numbers. */
    private static int integer(Call call, int skip) {
        return call.integer(Build.VERSION.SDK_INT == 30 ? skip + 1 : skip);
    }

    int addToDisplayAsUser(Call call) {
        WindowManager.LayoutParams attributes = call.get(WindowManager.LayoutParams.class);
        Screen screen = scene.screen(integer(call, 1));
        boolean isSystem = attributes.type >= WindowManager.LayoutParams.FIRST_SYSTEM_WINDOW;
        boolean isChild = !isSystem && attributes.type >= WindowManager.LayoutParams.FIRST_SUB_WINDOW;
        Window parent = isChild ? find(attributes.token) : null;
        ActivityRecord activity = parent != null
                ? parent.activity
                : !isSystem && attributes.token instanceof ActivityRecord token ? token : null;
        if (isChild && parent == null) return WindowManagerGlobal.ADD_BAD_SUBWINDOW_TOKEN;
        if (!isChild && !isSystem && activity == null) return WindowManagerGlobal.ADD_BAD_APP_TOKEN;
        if (activity == null && screen == null) return WindowManagerGlobal.ADD_INVALID_DISPLAY;
        if (isSystem && !mayAdd(call.caller, attributes.type)) return WindowManagerGlobal.ADD_PERMISSION_DENIED;

        Layer layer = new Layer(scene.compositor::invalidate, () -> AndroidProcess.SYSTEM.call(this::firstDrawn));
        Window window = new Window(call.get(IWindow.class), call.caller, layer, activity, parent, screen);
        window.attributes.copyFrom(attributes);
        window.layOut();
        Surfaces.attach(window.root().mSurface, layer);
        if (activity == null) call.caller.onDeath(() -> scene.processDied(call.caller));
        scene.windows.add(window);
        report(window, call);
        return IN_TOUCH_MODE | (activity == null || activity.state.isVisible() ? APP_VISIBLE : 0);
    }

    @Also({"relayoutLegacy", "relayout2", "relayoutAsync", "relayoutAsync2"})
    int relayout(Call call) {
        Window window = find(call.get(IWindow.class).asBinder());
        if (window == null) return 0;
        WindowManager.LayoutParams attributes = call.get(WindowManager.LayoutParams.class);
        if (attributes != null) window.attributes.copyFrom(attributes);
        window.requestedWidth = integer(call, 0);
        window.requestedHeight = integer(call, 1);
        window.layOut();
        if (integer(call, 2) == View.VISIBLE) {
            Rect margin = window.attributes.surfaceInsets;
            window.layer.resize(
                    window.frame.width() + margin.left + margin.right,
                    window.frame.height() + margin.top + margin.bottom);
        } else {
            window.layer.destroy();
        }
        if (call.name.contains("Async")) WindowReports.resized(window);
        else report(window, call);
        scene.update();
        return Build.VERSION.SDK_INT < 33 ? IN_TOUCH_MODE : 0;
    }

    void remove(Call call) {
        Window window = find(call.arguments[0] instanceof IWindow client ? client.asBinder() : call.get(IBinder.class));
        if (window == null) return;
        window.layer.destroy();
        scene.windows.remove(window);
        scene.update();
    }

    void getDisplayFrame(Call call) {
        Window window = find(call.get(IWindow.class).asBinder());
        if (window != null) call.get(Rect.class).set(window.screen().bounds());
    }

    boolean getInTouchMode(Call call) {
        return true;
    }

    private Void firstDrawn() {
        scene.update();
        return null;
    }

    private boolean mayAdd(AndroidProcess caller, int type) {
        return type == WindowManager.LayoutParams.TYPE_TOAST
                || type == WindowManager.LayoutParams.TYPE_PRESENTATION
                || type == WindowManager.LayoutParams.TYPE_APPLICATION_OVERLAY
                        && appOps.allows(AppOpsManager.OP_SYSTEM_ALERT_WINDOW, caller.uid(), caller.name())
                || permissions.holds(caller.uid(), "INTERNAL_SYSTEM_WINDOW");
    }

    private static void report(Window window, Call call) {
        if (Build.VERSION.SDK_INT == 30) call.get(Rect.class).set(window.frame);
        WindowReports.fill(window, call.arguments);
    }

    private Window find(IBinder token) {
        return scene.windows.stream()
                .filter(window -> window.client.asBinder() == token)
                .findFirst()
                .orElse(null);
    }
}
