package dev.offstage.companion.web;

import org.json.JSONObject;

/** The gateway's live view, signed in by a one-time code. */
public final class LiveActivity extends PageActivity {
    @Override
    String page() {
        return "live";
    }

    @Override
    void open(JSONObject answer, boolean originChanged) {
        if (answer.has("url")) {
            load(answer.optString("url"));
        } else {
            fail();
        }
    }

    /** A view that nobody sees would keep the hidden display, and so the phone, awake. */
    @Override
    protected void onStop() {
        super.onStop();
        finishAndRemoveTask();
    }
}
