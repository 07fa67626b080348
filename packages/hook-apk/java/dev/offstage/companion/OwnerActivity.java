package dev.offstage.companion;

import android.app.Activity;
import android.graphics.Insets;
import android.os.Bundle;
import android.view.Display;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;

/** A screen that is the owner's alone, and follows the state. */
public abstract class OwnerActivity extends Activity {
    protected Companion app;
    private final Runnable watcher = () -> {
        if (!isFinishing()) {
            onState(app.state);
        }
    };

    /** Builds the views. */
    protected abstract void onOpen();

    protected abstract void onState(State state);

    @Override
    protected final void onCreate(Bundle saved) {
        super.onCreate(saved);
        app = Companion.of(this);
        // An agent that found a way to open us on its own display must find nothing to press there.
        if (getDisplay().getDisplayId() != Display.DEFAULT_DISPLAY) {
            finishAndRemoveTask();
            return;
        }
        onOpen();
        app.watchers.add(watcher);
    }

    @Override
    protected void onResume() {
        super.onResume();
        watcher.run();
    }

    @Override
    protected void onDestroy() {
        app.watchers.remove(watcher);
        super.onDestroy();
    }

    /** Draws behind the bars, as Android 15 requires, and keeps the content clear of them and of the keyboard. */
    protected final void showLayout(int layout) {
        setContentView(layout);
        getWindow().setDecorFitsSystemWindows(false);
        View root = this.<ViewGroup>findViewById(android.R.id.content).getChildAt(0);
        root.setOnApplyWindowInsetsListener((view, insets) -> {
            Insets covered = insets.getInsets(
                    WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout() | WindowInsets.Type.ime());
            view.setPadding(covered.left, covered.top, covered.right, covered.bottom);
            return WindowInsets.CONSUMED;
        });
    }

    public static void setShown(View view, boolean shown) {
        view.setVisibility(shown ? View.VISIBLE : View.GONE);
    }
}
