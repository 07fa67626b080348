package dev.offstage.sim.display;

import android.graphics.Rect;
import android.view.Surface;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** What is behind a Surface: a window's layer, or an ImageReader's queue. */
public final class Surfaces {
    private static final Map<Object, Layer> LAYERS = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Object, BufferQueue> QUEUES = Collections.synchronizedMap(new WeakHashMap<>());

    private Surfaces() {}

    public static void install() {
        Hooks.on(Surface.class, "isValid", call -> {
            Layer layer = LAYERS.get(call.self);
            return layer != null ? (Object) layer.exists() : QUEUES.containsKey(call.self) ? true : call.proceed();
        });
        onLayer("lockCanvas", (layer, call) -> layer.lock(call.get(Rect.class)));
        onLayer("unlockCanvasAndPost", (layer, call) -> layer.post());
        onLayer("copyFrom transferFrom getNextFrameNumber allocateBuffers", (layer, call) -> null);
    }

    public static void attach(Surface surface, Layer layer) {
        LAYERS.put(surface, layer);
    }

    static Surface feeding(BufferQueue queue) {
        Surface surface = new Surface();
        QUEUES.put(surface, queue);
        return surface;
    }

    /** Null unless an ImageReader made the surface. */
    static BufferQueue queueOf(Surface surface) {
        return QUEUES.get(surface);
    }

    private static void onLayer(String methods, java.util.function.BiFunction<Layer, Call, Object> answer) {
        Hooks.on(Surface.class, methods, call -> {
            Layer layer = LAYERS.get(call.self);
            return layer == null ? call.proceed() : answer.apply(layer, call);
        });
    }
}
