package dev.offstage.daemon.display;

import dev.offstage.daemon.android.Displays;
import dev.offstage.daemon.android.Power;
import dev.offstage.daemon.android.Windows;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Request;
import org.json.JSONObject;

/** A display that the gateway works on: the main screen or a hidden one. */
public abstract class Screen {
    public final Pulse pulse = new Pulse();

    public abstract int id();

    /** Null when the display has nowhere to draw. */
    abstract FrameSink sink(Displays.State state) throws Exception;

    /** Quarter turns between the sink's buffer and what a person would see. */
    abstract int bufferRotation(Displays.State state);

    public abstract void close() throws Exception;

    public Displays.State state() {
        Displays.State state = Displays.state(id());
        if (state == null) {
            throw new Failure("display_gone", "Android has removed the display.");
        }
        return state;
    }

    /** The state, if apps on this display can draw and take input now. */
    public Displays.State requireUsable() throws Exception {
        Displays.State state = state();
        if (!Power.isAwake(id(), state)) {
            throw new Failure("display_asleep", "The display is asleep.");
        }
        return state;
    }

    public JSONObject describe() throws Exception {
        Displays.State state = state();
        return Json.of(
                "id", id(),
                "width", state.width,
                "height", state.height,
                "dpi", state.dpi,
                "rotation", state.rotation,
                "awake", Power.isAwake(id(), state),
                "locked", Windows.isLocked());
    }

    /** Encodes the newest frame, unless the gateway already has it. Frame 0 means that nothing was drawn yet. */
    public JSONObject capture(Request request) throws Exception {
        Displays.State state = requireUsable();
        FrameSink sink = sink(state);
        long newest = sink == null ? 0 : sink.advance();
        int rotation = bufferRotation(state);
        boolean known = newest == request.args.optLong("have") && rotation == request.args.optInt("haveRotation");
        try (Frame frame = newest == 0 || known ? null : sink.copy()) {
            JSONObject reply = frame == null ? Json.of("frame", known ? newest : 0) : frame.encode(request, rotation);
            return reply.put("rotation", rotation).put("pulse", pulse.read());
        }
    }
}
