package dev.offstage.companion.glow;

import android.content.Context;
import android.content.SharedPreferences;
import android.graphics.PixelFormat;
import android.hardware.display.DisplayManager;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.provider.Settings;
import android.view.Display;
import android.view.Gravity;
import android.view.LayoutInflater;
import android.view.View;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;
import android.widget.TextView;
import dev.offstage.companion.Companion;
import dev.offstage.companion.OwnerActivity;
import dev.offstage.companion.R;
import dev.offstage.companion.State;
import dev.offstage.companion.Status;
import dev.offstage.companion.link.Message;
import org.json.JSONArray;

/** The two windows above the owner's apps: the glow, which takes no touches, and the capsule. */
public final class Overlay {
    /** From Android 12, touches do not pass through a window that is more opaque than this. */
    private static final float PASS_THROUGH_ALPHA = 0.8f;
    /** What we have drawn reaches the screen and the input dispatcher within three frames. */
    private static final long DRAWN_MILLIS = 50;

    private final Companion app;
    private final Handler main = new Handler(Looper.getMainLooper());
    private final SharedPreferences preferences;
    private Context context;
    private GlowView glow;
    private TextView capsule;
    private long drawnAt;

    public Overlay(Companion app) {
        this.app = app;
        preferences = app.getSharedPreferences("overlay", Context.MODE_PRIVATE);
    }

    public boolean wantsGlow() {
        return preferences.getBoolean("glow", true);
    }

    public void setWantsGlow(boolean wanted) {
        preferences.edit().putBoolean("glow", wanted).apply();
        show(app.state);
    }

    public void show(State state) {
        boolean foreground = state.status == Status.FOREGROUND;
        boolean wanted = (foreground || state.status == Status.TAKEN) && Settings.canDrawOverlays(app);
        int before = shownParts();
        showGlow(wanted && foreground && wantsGlow());
        showCapsule(wanted);
        if (glow != null) {
            glow.setVeiled(state.veiled);
        }
        if (capsule != null) {
            capsule.setText(foreground ? R.string.to_background : R.string.hand_back);
            capsule.setOnClickListener(view -> app.link.send(Message.of(foreground ? "handoff" : "done")));
            OwnerActivity.setShown(capsule, !state.capsuleAside);
        }
        if ((before & ~shownParts()) != 0) {
            // A plain message waits behind the frame that is due, however late that is drawn.
            main.post(() -> drawnAt = SystemClock.uptimeMillis() + DRAWN_MILLIS);
        }
    }

    /** Runs once whatever was just hidden has left the screen. */
    public void whenDrawn(Runnable then) {
        main.post(() -> main.postDelayed(then, drawnAt - SystemClock.uptimeMillis()));
    }

    public void trace(JSONArray strokes) {
        if (glow != null) {
            glow.trace(strokes);
        }
    }

    private int shownParts() {
        return (glow != null && !glow.isVeiled() ? 1 : 0)
                | (capsule != null && capsule.getVisibility() == View.VISIBLE ? 2 : 0);
    }

    private void showGlow(boolean wanted) {
        if (wanted && glow == null) {
            LayoutParams window = window(
                    LayoutParams.MATCH_PARENT, LayoutParams.FLAG_NOT_TOUCHABLE | LayoutParams.FLAG_LAYOUT_IN_SCREEN);
            window.alpha = PASS_THROUGH_ALPHA;
            window.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
            window.setFitInsetsTypes(0);
            glow = new GlowView(context());
            windows().addView(glow, window);
        } else if (!wanted && glow != null) {
            windows().removeViewImmediate(glow);
            glow = null;
        }
    }

    /** It hangs just below the cutout, because the status bar lies above an app's windows and takes their touches. */
    private void showCapsule(boolean wanted) {
        if (wanted && capsule == null) {
            LayoutParams window = window(LayoutParams.WRAP_CONTENT, 0);
            window.gravity = Gravity.TOP | Gravity.CENTER_HORIZONTAL;
            window.y = Math.round(6 * context().getResources().getDisplayMetrics().density);
            capsule = (TextView) LayoutInflater.from(context()).inflate(R.layout.capsule, null);
            windows().addView(capsule, window);
        } else if (!wanted && capsule != null) {
            windows().removeViewImmediate(capsule);
            capsule = null;
        }
    }

    private static LayoutParams window(int size, int flags) {
        int always = LayoutParams.FLAG_NOT_FOCUSABLE | LayoutParams.FLAG_HARDWARE_ACCELERATED;
        return new LayoutParams(
                size, size, LayoutParams.TYPE_APPLICATION_OVERLAY, always | flags, PixelFormat.TRANSLUCENT);
    }

    private WindowManager windows() {
        return context().getSystemService(WindowManager.class);
    }

    private Context context() {
        if (context == null) {
            Display main = app.getSystemService(DisplayManager.class).getDisplay(Display.DEFAULT_DISPLAY);
            context = app.createDisplayContext(main).createWindowContext(LayoutParams.TYPE_APPLICATION_OVERLAY, null);
        }
        return context;
    }
}
