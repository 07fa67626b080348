package dev.offstage.companion.web;

import android.view.WindowInsets;
import android.webkit.JavascriptInterface;

/** What the page may ask of its window, as {@code DSHOverlayBridge}. Nothing here reaches the agent or the phone. */
public final class Bridge {
    private static final int LONGEST_SESSION = 200;

    private final ConsoleActivity console;
    private volatile boolean keyboardShowing;

    Bridge(ConsoleActivity console) {
        this.console = console;
        console.web.getViewTreeObserver().addOnGlobalLayoutListener(() -> {
            WindowInsets insets = console.web.getRootWindowInsets();
            keyboardShowing = insets != null && insets.isVisible(WindowInsets.Type.ime());
        });
    }

    @JavascriptInterface
    public boolean isOverlay() {
        return true;
    }

    @JavascriptInterface
    public boolean isKeyboardShowing() {
        return keyboardShowing;
    }

    @JavascriptInterface
    public void minimize() {
        forOurPage(() -> console.moveTaskToBack(true));
    }

    @JavascriptInterface
    public void close() {
        minimize();
    }

    @JavascriptInterface
    public void exit() {
        forOurPage(console::finishAndRemoveTask);
    }

    @JavascriptInterface
    public void hideSoftInput() {
        forOurPage(() -> console.getWindow().getInsetsController().hide(WindowInsets.Type.ime()));
    }

    @JavascriptInterface
    public void pressBack() {
        if (keyboardShowing) {
            hideSoftInput();
        } else {
            minimize();
        }
    }

    @JavascriptInterface
    public void reportSession(String id) {
        forOurPage(() -> console.setSession(id == null || id.length() > LONGEST_SESSION ? "" : id));
    }

    /** Calls come on a thread of the WebView's, which may not ask what is loaded. */
    private void forOurPage(Runnable work) {
        console.runOnUiThread(() -> {
            if (!console.isDestroyed() && console.isOurs(console.web.getUrl())) {
                work.run();
            }
        });
    }
}
