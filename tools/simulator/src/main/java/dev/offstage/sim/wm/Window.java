package dev.offstage.sim.wm;

import android.graphics.Rect;
import android.os.Handler;
import android.os.Message;
import android.view.Gravity;
import android.view.IWindow;
import android.view.SurfaceControl;
import android.view.ViewRootImpl;
import android.view.WindowManager;
import dev.offstage.sim.display.Layer;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Reflect;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;

/** One window that an app has added. */
public final class Window {
    public final IWindow client;
    public final AndroidProcess owner;
    public final WindowManager.LayoutParams attributes = new WindowManager.LayoutParams();
    public final Rect frame = new Rect();
    public final Layer layer;
    /** Null for a system window, such as a toast. */
    public final ActivityRecord activity;

    final Window parent;
    final Screen addedTo;
    int requestedWidth;
    int requestedHeight;
    /** Its activity is being recreated: it shows until the new window does, and takes no input. */
    boolean stale;

    private SurfaceControl surfaceControl;

    Window(IWindow client, AndroidProcess owner, Layer layer, ActivityRecord activity, Window parent, Screen addedTo) {
        this.client = client;
        this.owner = owner;
        this.layer = layer;
        this.activity = activity;
        this.parent = parent;
        this.addedTo = addedTo;
    }

    public Screen screen() {
        return activity != null ? activity.task.screen : addedTo;
    }

    /** The window's client side, for what reaches it through natives on a phone. Null once it is collected. */
    ViewRootImpl root() {
        return Reflect.<WeakReference<ViewRootImpl>>get(client, "mViewAncestor").get();
    }

    /**
     * Runs on the window's own thread. The services reach a window only this way: an app calls them while it holds its
     * own locks, so taking one of those under the scene's would deadlock.
     *
     * @return false if the window's client side is gone
     */
    public boolean post(Consumer<ViewRootImpl> work) {
        ViewRootImpl root = root();
        if (root == null) return false;
        Handler handler = Reflect.get(root, "mHandler");
        Message message = Message.obtain(handler, () -> work.accept(root));
        message.setAsynchronous(true);
        return handler.sendMessage(message);
    }

    public boolean has(int flag) {
        return (attributes.flags & flag) != 0;
    }

    public boolean isFocusable() {
        return takesInput() && !has(WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE);
    }

    public boolean isTouchable() {
        return takesInput() && !has(WindowManager.LayoutParams.FLAG_NOT_TOUCHABLE);
    }

    /** Takes every touch on its display, inside its frame or not. */
    public boolean isTouchModal() {
        return !has(WindowManager.LayoutParams.FLAG_NOT_TOUCH_MODAL | WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE);
    }

    private boolean takesInput() {
        return activity == null || activity.interactive && !stale;
    }

    /** It only has to be valid: the pixels go to the layer. */
    SurfaceControl surfaceControl() {
        if (surfaceControl == null)
            surfaceControl = new SurfaceControl.Builder().setName("window").build();
        return surfaceControl;
    }

    /** Places the window by its size and gravity. There are no system bars to avoid. */
    void layOut() {
        Rect display = screen().bounds();
        Rect container =
                parent != null && !has(WindowManager.LayoutParams.FLAG_LAYOUT_IN_SCREEN) ? parent.frame : display;
        int width = size(attributes.width, requestedWidth, container.width());
        int height = size(attributes.height, requestedHeight, container.height());
        boolean limited = !has(WindowManager.LayoutParams.FLAG_LAYOUT_NO_LIMITS);
        int x = (int) (attributes.x + attributes.horizontalMargin * container.width());
        int y = (int) (attributes.y + attributes.verticalMargin * container.height());
        Gravity.apply(attributes.gravity, width, height, container, x, y, frame);
        if (limited) Gravity.applyDisplay(attributes.gravity, display, frame);
    }

    private static int size(int declared, int requested, int available) {
        if (declared == WindowManager.LayoutParams.MATCH_PARENT) return available;
        return requested > 0 ? requested : declared > 0 ? declared : available;
    }
}
