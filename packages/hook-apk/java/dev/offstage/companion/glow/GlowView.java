package dev.offstage.companion.glow;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.SweepGradient;
import android.os.Build;
import android.os.SystemClock;
import android.view.RoundedCorner;
import android.view.View;
import android.view.WindowInsets;
import dev.offstage.companion.R;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;

/** A breathing light along the screen's edge, and the marks of the agent's fingers. */
final class GlowView extends View {
    private static final double BREATH_MILLIS = 2400;
    /** The light changes slowly, so few frames will do. */
    private static final long FRAME_MILLIS = 50;

    private static final int RINGS = 16;
    private static final float DEPTH_DP = 26;

    private final Paint edge = new Paint(Paint.ANTI_ALIAS_FLAG);
    private final List<Trace> traces = new ArrayList<>();
    private final Runnable redraw = this::invalidate;
    private final float dp = getResources().getDisplayMetrics().density;
    private final int cyan = getContext().getColor(R.color.cyan);
    private float corner;
    private boolean veiled;

    GlowView(Context context) {
        super(context);
        edge.setStyle(Paint.Style.STROKE);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_NO);
    }

    boolean isVeiled() {
        return veiled;
    }

    void setVeiled(boolean veiled) {
        this.veiled = veiled;
        invalidate();
    }

    void trace(JSONArray strokes) {
        traces.removeIf(Trace::isOver);
        for (int i = 0; i < strokes.length(); i++) {
            traces.add(new Trace(strokes.optJSONArray(i), cyan, dp));
        }
        invalidate();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 31) {
            RoundedCorner rounded = insets.getRoundedCorner(RoundedCorner.POSITION_TOP_LEFT);
            corner = rounded == null ? 0 : rounded.getRadius();
        }
        return insets;
    }

    @Override
    protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
        int violet = 0xFF8B5CF6;
        edge.setShader(new SweepGradient(width / 2f, height / 2f, new int[] {cyan, violet, cyan, violet, cyan}, null));
    }

    @Override
    protected void onDraw(Canvas canvas) {
        removeCallbacks(redraw);
        if (veiled) {
            return;
        }
        double breath = 0.5 + 0.5 * Math.sin(2 * Math.PI * SystemClock.uptimeMillis() / BREATH_MILLIS);
        float depth = (float) (DEPTH_DP * dp * (0.6 + 0.4 * breath));
        // Faint rings of growing width add up to a soft falloff, at far less cost than a blur.
        for (int ring = 1; ring <= RINGS; ring++) {
            float reach = (float) ring / RINGS;
            edge.setStrokeWidth(2 * (2 * dp + depth * reach * reach));
            edge.setAlpha(ring == 1 ? 255 : (int) ((40 + 24 * breath) * (1.08 - reach)));
            canvas.drawRoundRect(0, 0, getWidth(), getHeight(), corner, corner, edge);
        }
        traces.removeIf(Trace::isOver);
        traces.forEach(trace -> trace.draw(canvas));
        postOnAnimationDelayed(redraw, traces.isEmpty() ? FRAME_MILLIS : 0);
    }
}
