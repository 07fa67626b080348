package dev.offstage.sim.display;

import android.graphics.Color;
import android.view.Surface;
import dev.offstage.sim.os.AndroidProcess;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Stands in for SurfaceFlinger: sends each display's surface a frame when, and only when, its content changed. */
public final class Compositor {
    private final Map<Object, Output> outputs = new ConcurrentHashMap<>();
    private final Semaphore work = new Semaphore(0);

    /** Where the content of one layer stack goes. A layer stack has the id of its display. */
    static final class Output {
        volatile Surface surface;
        volatile int layerStack = -1;
        volatile boolean rotatesWithContent;
        private Composition shown;
        private BufferQueue shownOn;
    }

    /** @param content a display's content by its id, or null if there is no such display */
    public void start(IntFunction<Composition> content) {
        AndroidProcess.SYSTEM
                .newThread("surfaceflinger", () -> {
                    while (true) {
                        work.acquireUninterruptibly();
                        work.drainPermits();
                        outputs.values().forEach(output -> present(output, content.apply(output.layerStack)));
                    }
                })
                .start();
    }

    public void invalidate() {
        work.release();
    }

    void configure(Object token, Consumer<Output> change) {
        change.accept(outputs.computeIfAbsent(token, key -> new Output()));
        invalidate();
    }

    void remove(Object token) {
        outputs.remove(token);
    }

    private void present(Output output, Composition next) {
        BufferQueue queue = Surfaces.queueOf(output.surface);
        if (queue == null || next == null || queue == output.shownOn && next.equals(output.shown)) return;
        // A display that has never had a window yields no frame at all.
        if (output.shown == null && next.parts().isEmpty() && next.background() == Color.BLACK) return;
        if (queue.produce(
                canvas -> next.paint(canvas, queue.width, queue.height, output.rotatesWithContent), this::invalidate)) {
            output.shown = next;
            output.shownOn = queue;
        }
    }
}
