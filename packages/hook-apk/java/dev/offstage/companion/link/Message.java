package dev.offstage.companion.link;

import org.json.JSONException;
import org.json.JSONObject;

/** JSON on its way to the gateway, whose owner/messages.ts lists the types. */
public final class Message {
    public final JSONObject json = new JSONObject();

    public static Message of(String type) {
        return new Message().with("type", type);
    }

    /** A null value is left out. */
    public Message with(String name, Object value) {
        try {
            json.put(name, value);
        } catch (JSONException notFinite) {
            throw new IllegalArgumentException(notFinite);
        }
        return this;
    }
}
