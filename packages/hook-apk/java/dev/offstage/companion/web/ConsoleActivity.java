package dev.offstage.companion.web;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.webkit.CookieManager;
import dev.offstage.companion.State;
import dev.offstage.companion.Status;
import dev.offstage.companion.link.Message;
import org.json.JSONObject;

/** DeepSeek Harness, drawn over the owner's screen. */
public final class ConsoleActivity extends PageActivity {
    /** A function of a conversation's id and its address. Without Offstage's plugin, only a reload can switch. */
    private static final String SWITCH = "((id, url) => {"
            + "localStorage.setItem('dsh.sessions.current', JSON.stringify({sessionId: id}));"
            + "if (typeof window.DSH_SWITCH_SESSION === 'function') window.DSH_SWITCH_SESSION(id);"
            + "else location.replace(url);"
            + "})";

    /** The conversation that is open, or wanted. Empty for whichever was open last. */
    private String session = "";

    private boolean loaded;
    /** A launch URL is loading. Its redirect drops our parameters, so the real address comes after it. */
    private boolean signingIn;

    private boolean resumed;
    private Status status;

    public static Intent on(Context context, String session) {
        return new Intent(context, ConsoleActivity.class).setIdentifier(session);
    }

    @Override
    String page() {
        return "harness";
    }

    @Override
    protected void onOpen() {
        super.onOpen();
        web.addJavascriptInterface(new Bridge(this), "DSHOverlayBridge");
    }

    @Override
    void open(JSONObject answer, boolean originChanged) {
        String wanted = getIntent().getIdentifier();
        boolean switches = wanted != null && !wanted.isEmpty();
        if (switches) {
            setSession(wanted);
        }
        if (loaded && !failed && !originChanged && isOurs(web.getUrl())) {
            withCookie(answer, () -> {
                if (switches) {
                    String arguments = JSONObject.quote(session) + "," + JSONObject.quote(address());
                    web.evaluateJavascript(SWITCH + "(" + arguments + ")", null);
                }
            });
            return;
        }
        loaded = false;
        signingIn = answer.has("url");
        // Cookies ignore ports, so one for an earlier origin would be sent to this one.
        CookieManager.getInstance()
                .removeAllCookies(removed -> withCookie(answer, () -> load(answer.optString("url", address()))));
    }

    @Override
    void onLoaded() {
        loaded = !signingIn;
        if (signingIn) {
            signingIn = false;
            load(address());
        }
    }

    /** The agent needs the screen that we cover. */
    @Override
    protected void onState(State state) {
        super.onState(state);
        if (state.status == Status.FOREGROUND && status != null && status != Status.FOREGROUND) {
            moveTaskToBack(true);
        }
        status = state.status;
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        report();
    }

    @Override
    protected void onPause() {
        super.onPause();
        resumed = false;
        status = null;
        report();
    }

    /** The page stays loaded, so that it opens at once the next time. */
    @Override
    public void onBackPressed() {
        moveTaskToBack(true);
    }

    void setSession(String id) {
        session = id;
        report();
    }

    private void report() {
        app.link.send(Message.of("viewing").with("subject", resumed ? session : null));
    }

    private String address() {
        return origin + "/?ov=1" + (session.isEmpty() ? "" : "&session=" + Uri.encode(session));
    }

    private void withCookie(JSONObject answer, Runnable then) {
        if (answer.has("cookie")) {
            CookieManager.getInstance().setCookie(origin, answer.optString("cookie"), stored -> then.run());
        } else {
            then.run();
        }
    }
}
