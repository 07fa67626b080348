package dev.offstage.sim.display;

import android.graphics.PixelFormat;
import android.media.ImageReader;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import java.lang.reflect.Array;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** The native half of ImageReader. */
public final class ImageReaders {
    private static final String IMAGE = "android.media.ImageReader$SurfaceImage";
    private static final int ACQUIRED = 0;
    private static final int NO_BUFFERS = 1;
    private static final int MAX_IMAGES = 2;
    private static final Map<Object, BufferQueue> QUEUES = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Object, BufferQueue.Buffer> IMAGES = Collections.synchronizedMap(new WeakHashMap<>());

    private ImageReaders() {}

    public static void install() {
        Hooks.on(ImageReader.class, "nativeInit", ImageReaders::open);
        Hooks.skip(ImageReader.class.getName(), "nativeDiscardFreeBuffers");
        Hooks.on(ImageReader.class, "nativeGetSurface", call -> Surfaces.feeding(QUEUES.get(call.self)));
        Hooks.on(ImageReader.class, "nativeClose", call -> {
            BufferQueue queue = QUEUES.get(call.self);
            if (queue != null) queue.close();
            return null;
        });
        Hooks.on(ImageReader.class, "nativeImageSetup", call -> {
            BufferQueue queue = QUEUES.get(call.self);
            if (queue.isFullyAcquired()) return MAX_IMAGES;
            BufferQueue.Buffer buffer = queue.acquire();
            if (buffer == null) return NO_BUFFERS;
            IMAGES.put(call.arguments[0], buffer);
            Reflect.set(call.arguments[0], "mTimestamp", buffer.timestamp);
            return ACQUIRED;
        });
        Hooks.on(ImageReader.class, "nativeReleaseImage", call -> {
            BufferQueue.Buffer buffer = IMAGES.remove(call.arguments[0]);
            if (buffer != null) QUEUES.get(call.self).release(buffer);
            return null;
        });
        Hooks.on(IMAGE, "nativeGetWidth", call -> queueOf(call.self).width);
        Hooks.on(IMAGE, "nativeGetHeight", call -> queueOf(call.self).height);
        Hooks.on(IMAGE, "nativeGetFormat", call -> PixelFormat.RGBA_8888);
        Hooks.on(IMAGE, "nativeCreatePlanes", call -> {
            BufferQueue.Buffer buffer = IMAGES.get(call.self);
            Class<?> plane = Reflect.type(IMAGE + "$SurfacePlane");
            Object planes = Array.newInstance(plane, 1);
            Array.set(planes, 0, Reflect.create(plane, call.self, buffer.bitmap.getRowBytes(), 4, buffer.pixels()));
            return planes;
        });
    }

    private static Object open(Call call) {
        Object weakReader = call.arguments[0];
        AndroidProcess owner = call.caller;
        BufferQueue queue = new BufferQueue(
                call.integer(0),
                call.integer(1),
                ((ImageReader) call.self).getMaxImages(),
                () -> owner.deliver(() -> Reflect.call(ImageReader.class, "postEventFromNative", weakReader)));
        QUEUES.put(call.self, queue);
        owner.onDeath(queue::close);
        return null;
    }

    private static BufferQueue queueOf(Object image) {
        return QUEUES.get(Reflect.get(image, "this$0"));
    }
}
