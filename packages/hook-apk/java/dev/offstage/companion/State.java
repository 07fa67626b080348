package dev.offstage.companion;

import org.json.JSONObject;

/** All that the app shows. The gateway sends it whole, so a new process needs nothing from the last one. */
public final class State {
    static final State OFFLINE = new State(null);

    public final Status status;
    public final String title;
    /** Whether the service has to run. */
    public final boolean active;
    /** The agent is about to touch the capsule's place. */
    public final boolean capsuleAside;
    /** The agent is about to take a screenshot. */
    public final boolean veiled;
    /** The oldest open questions, or null. */
    public final JSONObject prompt;
    /** How many prompts wait behind that one. */
    public final int waiting;
    /** A take-over that the owner has yet to accept, or null. */
    public final JSONObject takeover;

    State(JSONObject message) {
        JSONObject json = message == null ? new JSONObject() : message;
        status = Status.named(json.optString("status"));
        title = json.optString("title");
        active = json.optBoolean("active");
        veiled = "veiled".equals(json.optString("overlay"));
        capsuleAside = veiled || "aside".equals(json.optString("overlay"));
        prompt = json.optJSONObject("prompt");
        waiting = json.optInt("waiting");
        takeover = json.optJSONObject("takeover");
    }

    /** Empty when there is no prompt. */
    public String promptId() {
        return prompt == null ? "" : prompt.optString("request_id");
    }
}
