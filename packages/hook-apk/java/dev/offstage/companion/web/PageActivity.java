package dev.offstage.companion.web;

import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.graphics.Color;
import android.net.Uri;
import android.view.ViewGroup;
import android.webkit.WebResourceError;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebSettings;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import android.widget.TextView;
import dev.offstage.companion.OwnerActivity;
import dev.offstage.companion.R;
import dev.offstage.companion.State;
import dev.offstage.companion.Status;
import java.io.ByteArrayInputStream;
import java.util.Map;
import org.json.JSONObject;

/** A WebView that is held to the one origin that the gateway named. */
abstract class PageActivity extends OwnerActivity {
    WebView web;
    /** Scheme, host and port. Null until the gateway has answered. */
    volatile String origin;
    /** The last load failed. */
    boolean failed;

    private TextView note;

    /** The page's name in messages. */
    abstract String page();

    /** Is called with the gateway's answer, once {@link #origin} is set from it. */
    abstract void open(JSONObject answer, boolean originChanged);

    void onLoaded() {}

    @Override
    protected void onOpen() {
        showLayout(R.layout.page);
        note = findViewById(R.id.note);
        note.setOnClickListener(view -> finishAndRemoveTask());
        web = new WebView(this);
        web.setBackgroundColor(Color.TRANSPARENT);
        web.setWebViewClient(new Fence());
        WebSettings settings = web.getSettings();
        settings.setJavaScriptEnabled(true);
        settings.setDomStorageEnabled(true);
        settings.setAllowFileAccess(false);
        settings.setAllowContentAccess(false);
        this.<ViewGroup>findViewById(R.id.page).addView(web, 0);
        request();
    }

    @Override
    protected void onNewIntent(Intent intent) {
        setIntent(intent);
        request();
    }

    @Override
    protected void onState(State state) {
        if (origin == null) {
            note.setText(state.status == Status.OFFLINE ? R.string.status_offline_detail : R.string.connecting);
        }
    }

    @Override
    protected void onDestroy() {
        if (web != null) {
            web.destroy();
        }
        super.onDestroy();
    }

    final boolean isOurs(String url) {
        // The slash ends the authority, so neither a longer port nor a user name can follow it.
        return url != null && origin != null && url.startsWith(origin + "/");
    }

    final void load(String url) {
        failed = false;
        setShown(note, false);
        setShown(web, true);
        web.loadUrl(url);
    }

    final void fail() {
        failed = true;
        note.setText(getString(R.string.page_failed, origin));
        setShown(note, true);
        setShown(web, false);
    }

    private void request() {
        app.requestPage(page(), answer -> {
            if (!isDestroyed()) {
                String before = origin;
                origin = answer.optString("origin");
                open(answer, !origin.equals(before));
            }
        });
    }

    private final class Fence extends WebViewClient {
        @Override
        public boolean shouldOverrideUrlLoading(WebView view, WebResourceRequest request) {
            Uri url = request.getUrl();
            if (isOurs(url.toString())) {
                return false;
            }
            if (request.isForMainFrame() && request.hasGesture() && isWeb(url)) {
                try {
                    startActivity(new Intent(Intent.ACTION_VIEW, url).addCategory(Intent.CATEGORY_BROWSABLE));
                } catch (ActivityNotFoundException noBrowser) {
                    return true;
                }
            }
            return true;
        }

        /** Frames and form posts come only here. A frame would get the bridge, and another port the cookie. */
        @Override
        public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
            if (!isWeb(request.getUrl()) || isOurs(request.getUrl().toString())) {
                return null;
            }
            return new WebResourceResponse(
                    "text/plain", "utf-8", 403, "Forbidden", Map.of(), new ByteArrayInputStream(new byte[0]));
        }

        @Override
        public void onPageFinished(WebView view, String url) {
            if (!failed && isOurs(url)) {
                onLoaded();
            }
        }

        @Override
        public void onReceivedHttpError(WebView view, WebResourceRequest request, WebResourceResponse response) {
            failed |= request.isForMainFrame();
        }

        @Override
        public void onReceivedError(WebView view, WebResourceRequest request, WebResourceError error) {
            if (request.isForMainFrame()) {
                fail();
            }
        }

        private boolean isWeb(Uri url) {
            return "http".equals(url.getScheme()) || "https".equals(url.getScheme());
        }
    }
}
