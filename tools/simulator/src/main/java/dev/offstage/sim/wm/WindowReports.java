package dev.offstage.sim.wm;

import android.content.res.Configuration;
import android.graphics.Rect;
import android.os.Build;
import android.util.MergedConfiguration;
import android.view.DisplayCutout;
import android.view.InsetsState;
import android.view.SurfaceControl;
import android.window.ClientWindowFrames;
import dev.offstage.sim.os.Reflect;

/** Fills in what the window manager tells a window, in whichever out-parameters this version has. */
final class WindowReports {
    private WindowReports() {}

    static void fill(Window window, Object... outs) {
        for (Object out : outs) {
            if (out == null) continue;
            switch (out.getClass().getSimpleName()) {
                case "WindowRelayoutResult" ->
                    fill(
                            window,
                            Reflect.get(out, "frames"),
                            Reflect.get(out, "mergedConfiguration"),
                            Reflect.get(out, "insetsState"),
                            Reflect.has(out, "surfaceControl") ? Reflect.get(out, "surfaceControl") : null);
                case "ClientWindowFrames" -> {
                    Reflect.<Rect>get(out, "frame").set(window.frame);
                    Reflect.<Rect>get(out, "displayFrame").set(window.screen().bounds());
                }
                case "MergedConfiguration" ->
                    ((MergedConfiguration) out).setConfiguration(Configurations.ofPanel(), configuration(window));
                case "InsetsState" ->
                    ((InsetsState) out).setDisplayFrame(window.screen().bounds());
                case "SurfaceControl" -> {
                    if (window.layer.exists()) Reflect.call(out, "copyFrom", window.surfaceControl(), "relayout");
                    else ((SurfaceControl) out).release();
                }
                default -> {}
            }
        }
    }

    /** Lays the window out again and sends it the result. */
    static void resized(Window window) {
        window.layOut();
        MergedConfiguration configuration = new MergedConfiguration();
        InsetsState insets = new InsetsState();
        fill(window, configuration, insets);
        int display = window.screen().id;
        if (Build.VERSION.SDK_INT == 30) {
            Rect frame = new Rect(window.frame);
            Object[] geometry = {
                frame,
                new Rect(),
                new Rect(),
                new Rect(),
                new Rect(),
                configuration,
                display,
                new DisplayCutout.ParcelableWrapper()
            };
            window.post(root -> Reflect.call(window.client, "insetsChanged", insets));
            window.post(root -> Reflect.call(window.client, "resized", geometry));
            return;
        }
        Object frames = new ClientWindowFrames();
        Object result = Build.VERSION.SDK_INT < 37
                ? null
                : Reflect.create(Reflect.type("android.view.WindowRelayoutResult"), frames, configuration, insets);
        fill(window, frames);
        window.post(root -> Reflect.call(window.client, "resized", result, frames, configuration, insets, display));
    }

    private static Configuration configuration(Window window) {
        return window.activity != null ? window.activity.configuration : window.screen().configuration;
    }
}
