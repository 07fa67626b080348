package dev.offstage.daemon.display;

import android.os.Handler;
import android.view.Display;
import dev.offstage.daemon.android.Displays;

/** The owner's screen. It is mirrored only while frames are being asked for. */
public final class MainScreen extends Screen {
    private static final long MIRROR_IDLE_MILLIS = 10_000;
    private static final long FIRST_FRAME_MILLIS = 2000;

    private final Handler handler;
    private final Runnable expire = this::close;
    private FrameSink sink;
    private AutoCloseable mirror;

    public MainScreen(Handler handler) {
        this.handler = handler;
    }

    @Override
    public int id() {
        return Display.DEFAULT_DISPLAY;
    }

    @Override
    FrameSink sink(Displays.State state) throws Exception {
        long seen = pulse.frames();
        FrameSink current = mirrored(state);
        if (current.advance() == 0) {
            pulse.await(seen, Long.MAX_VALUE, FIRST_FRAME_MILLIS);
        }
        return current;
    }

    @Override
    int bufferRotation(Displays.State state) {
        return 0;
    }

    private synchronized FrameSink mirrored(Displays.State state) throws Exception {
        if (mirror == null || sink.width != state.width || sink.height != state.height) {
            close();
            sink = new FrameSink(state.width, state.height, pulse, handler);
            mirror = Displays.mirrorMain(state.width, state.height, sink.surface());
        }
        handler.removeCallbacks(expire);
        handler.postDelayed(expire, MIRROR_IDLE_MILLIS);
        return sink;
    }

    @Override
    public synchronized void close() {
        try {
            if (mirror != null) {
                mirror.close();
            }
        } catch (Exception e) {
            System.err.println("Could not end the mirror: " + e);
        }
        if (sink != null) {
            sink.close();
        }
        mirror = null;
        sink = null;
    }
}
