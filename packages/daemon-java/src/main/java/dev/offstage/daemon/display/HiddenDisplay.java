package dev.offstage.daemon.display;

import android.hardware.display.VirtualDisplay;
import android.os.Build;
import android.os.Handler;
import android.os.SystemClock;
import android.view.Display;
import dev.offstage.daemon.android.Displays;
import dev.offstage.daemon.android.Power;
import dev.offstage.daemon.android.Windows;
import dev.offstage.daemon.link.Failure;
import org.json.JSONObject;

/** A virtual display with the best flags that this phone grants. */
public final class HiddenDisplay extends Screen {
    /** PUBLIC, OWN_CONTENT_ONLY, SUPPORTS_TOUCH, ROTATES_WITH_CONTENT. Without DESTROY_CONTENT a kill loses no task. */
    private static final int BASIC = 0x1 | 0x8 | 0x40 | 0x80;

    private static final int TRUSTED = 0x400;
    private static final int OWN_GROUP = 0x800;
    private static final int ALWAYS_UNLOCKED = 0x1000;
    private static final int NO_TOUCH_FEEDBACK = 0x2000;
    /** OWN_FOCUS and STEAL_TOP_FOCUS_DISABLED. */
    private static final int QUIET_FOCUS = 0x4000 | 0x10000;

    /** Behind the keyguard a power group sleeps after 10 s: https://github.com/Genymobile/scrcpy/issues/6787 */
    private static final long KEEP_AWAKE_MILLIS = 4000;

    private final Handler handler;
    private final FrameSink sink;
    private final VirtualDisplay display;
    private final int id;
    private final boolean keyboardConfined;
    private final Runnable heartbeat = this::beat;
    private volatile long keptAwakeAt;
    private volatile boolean closed;

    /** A `dark` display has no surface, so Android stops the apps on it and keeps their state. */
    public HiddenDisplay(Displays displays, JSONObject args, Handler handler) throws Exception {
        this.handler = handler;
        Displays.State main = Displays.state(Display.DEFAULT_DISPLAY);
        boolean upright = main.rotation % 2 == 0;
        int width = args.optInt("width", upright ? main.width : main.height);
        int height = args.optInt("height", upright ? main.height : main.width);
        sink = args.optBoolean("dark") ? null : new FrameSink(width, height, pulse, handler);
        VirtualDisplay created = null;
        try {
            created = climbDown(displays, args.getString("name"), width, height, args.optInt("dpi", main.dpi));
            display = created;
            id = display.getDisplay().getDisplayId();
            keyboardConfined = Windows.confineKeyboard(id);
        } catch (Exception e) {
            release(created);
            throw e;
        }
        if (sink != null && state().ownPowerGroup) {
            beat();
        }
    }

    private static int[] ladder() {
        int best = BASIC | TRUSTED;
        if (Build.VERSION.SDK_INT >= 31) {
            best |= OWN_GROUP;
        }
        if (Build.VERSION.SDK_INT >= 34) {
            best |= QUIET_FOCUS;
        }
        if (Build.VERSION.SDK_INT >= 33) {
            best |= NO_TOUCH_FEEDBACK;
            return new int[] {best | ALWAYS_UNLOCKED, best, BASIC};
        }
        return new int[] {best, BASIC};
    }

    private VirtualDisplay climbDown(Displays displays, String name, int width, int height, int dpi) throws Exception {
        String reason = "it gave no reason";
        for (int flags : ladder()) {
            try {
                VirtualDisplay created =
                        displays.create(name, width, height, dpi, sink == null ? null : sink.surface(), flags);
                if (created != null) {
                    return created;
                }
            } catch (SecurityException missingPermission) {
                reason = missingPermission.getMessage();
            }
        }
        throw new Failure("display_refused", "Android refused a virtual display: " + reason);
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    FrameSink sink(Displays.State state) {
        return sink;
    }

    @Override
    int bufferRotation(Displays.State state) {
        return state.rotation;
    }

    @Override
    public Displays.State requireUsable() throws Exception {
        Displays.State state = super.requireUsable();
        if (!state.has(Displays.ALWAYS_UNLOCKED) && Windows.isLocked()) {
            throw new Failure("phone_locked", "The phone is locked, and its hidden displays stop while it is.");
        }
        // In the main group this also holds the owner's screen on, so there it happens only during calls.
        if (!state.ownPowerGroup && SystemClock.uptimeMillis() - keptAwakeAt > 1000) {
            keepAwake();
        }
        return state;
    }

    /** What was read back, not what was asked for: Android drops some flags silently. */
    @Override
    public JSONObject describe() throws Exception {
        Displays.State state = state();
        return super.describe()
                .put("trusted", state.has(Displays.TRUSTED))
                .put("ownFocus", state.has(Displays.OWN_FOCUS) && state.has(Displays.LEAVES_TOP_FOCUS))
                .put("alwaysUnlocked", state.has(Displays.ALWAYS_UNLOCKED))
                .put("ownPowerGroup", state.ownPowerGroup)
                .put("keyboardConfined", keyboardConfined)
                .put("cutout", state.hasCutout);
    }

    @Override
    public void close() {
        closed = true;
        handler.removeCallbacks(heartbeat);
        release(display);
    }

    private void release(VirtualDisplay created) {
        if (created != null) {
            created.release();
        }
        if (sink != null) {
            sink.close();
        }
    }

    private void beat() {
        if (!closed) {
            keepAwake();
            handler.postDelayed(heartbeat, KEEP_AWAKE_MILLIS);
        }
    }

    private void keepAwake() {
        keptAwakeAt = SystemClock.uptimeMillis();
        try {
            Power.keepAwake(id);
        } catch (Exception e) {
            System.err.println("Could not keep display " + id + " awake: " + e);
        }
    }
}
