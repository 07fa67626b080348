package dev.offstage.daemon.android;

import android.content.Context;
import android.graphics.Rect;
import android.hardware.display.DisplayManager;
import android.hardware.display.DisplayManagerGlobal;
import android.hardware.display.VirtualDisplay;
import android.hardware.display.VirtualDisplayConfig;
import android.os.Build;
import android.os.IBinder;
import android.view.Display;
import android.view.DisplayInfo;
import android.view.Surface;
import android.view.SurfaceControl;

/** The display service. */
public final class Displays {
    /** Bits of {@link State#flags}, which are not those that a display is created with. */
    public static final int TRUSTED = 1 << 7;

    public static final int ALWAYS_UNLOCKED = 1 << 9;
    public static final int OWN_FOCUS = 1 << 11;
    public static final int LEAVES_TOP_FOCUS = 1 << 12;

    private static final String MIRROR_NAME = "offstage-mirror";

    private final DisplayManager manager;

    /** A display as it is now. Width and height follow its rotation. */
    public static final class State {
        public final int width;
        public final int height;
        public final int dpi;
        public final int rotation;
        public final int flags;
        public final boolean on;
        public final boolean ownPowerGroup;
        public final boolean hasCutout;

        State(DisplayInfo info) {
            width = info.logicalWidth;
            height = info.logicalHeight;
            dpi = info.logicalDensityDpi;
            rotation = info.rotation;
            flags = info.flags;
            on = info.state == Display.STATE_ON;
            // From 16 QPR2 the flag for an own group reads back even when it was overridden.
            ownPowerGroup = Build.VERSION.SDK_INT >= 31 && info.displayGroupId > 0;
            hasCutout = info.displayCutout != null;
        }

        public boolean has(int flag) {
            return (flags & flag) != 0;
        }
    }

    public Displays(Context context) {
        manager = new DisplayManager(context);
    }

    /** Null once the display is gone. */
    public static State state(int displayId) {
        DisplayInfo info = DisplayManagerGlobal.getInstance().getDisplayInfo(displayId);
        return info == null ? null : new State(info);
    }

    public VirtualDisplay create(String name, int width, int height, int dpi, Surface surface, int flags)
            throws Exception {
        if (Build.VERSION.SDK_INT >= 36) {
            DisplayInfo main = DisplayManagerGlobal.getInstance().getDisplayInfo(Display.DEFAULT_DISPLAY);
            // A cutout is given for one size and rotation.
            boolean fits = main.rotation == 0 && main.logicalWidth == width && main.logicalHeight == height;
            if (fits && main.displayCutout != null) {
                VirtualDisplayConfig.Builder config = new VirtualDisplayConfig.Builder(name, width, height, dpi)
                        .setSurface(surface)
                        .setFlags(flags);
                Reflect.call(
                        Reflect.method(
                                "android.hardware.display.VirtualDisplayConfig$Builder#setDisplayCutout(android.view.DisplayCutout)"),
                        config,
                        main.displayCutout);
                return manager.createVirtualDisplay(config.build());
            }
        }
        return manager.createVirtualDisplay(name, width, height, dpi, surface, flags);
    }

    /** Copies the main screen, upright, into the surface until the result is closed. */
    public static AutoCloseable mirrorMain(int width, int height, Surface surface) throws Exception {
        if (Build.VERSION.SDK_INT >= 34) {
            VirtualDisplay mirror =
                    DisplayManager.createVirtualDisplay(MIRROR_NAME, width, height, Display.DEFAULT_DISPLAY, surface);
            if (mirror == null) {
                throw new IllegalStateException("Android refused to mirror the main screen");
            }
            return mirror::release;
        }
        IBinder token = (IBinder) Reflect.call(
                Reflect.method("android.view.SurfaceControl#createDisplay(java.lang.String,boolean)"),
                null,
                MIRROR_NAME,
                false);
        Rect whole = new Rect(0, 0, width, height);
        int layerStack = DisplayManagerGlobal.getInstance().getDisplayInfo(Display.DEFAULT_DISPLAY).layerStack;
        try (SurfaceControl.Transaction transaction = new SurfaceControl.Transaction()) {
            transaction.setDisplaySurface(token, surface);
            transaction.setDisplayProjection(token, Surface.ROTATION_0, whole, whole);
            transaction.setDisplayLayerStack(token, layerStack);
            transaction.apply();
        }
        return () -> Reflect.call(
                Reflect.method("android.view.SurfaceControl#destroyDisplay(android.os.IBinder)"), null, token);
    }
}
