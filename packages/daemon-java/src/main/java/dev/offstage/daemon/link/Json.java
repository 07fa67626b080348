package dev.offstage.daemon.link;

import org.json.JSONException;
import org.json.JSONObject;

public final class Json {
    private Json() {}

    /** An object from alternating names and values. Null values are left out. */
    public static JSONObject of(Object... members) {
        JSONObject object = new JSONObject();
        try {
            for (int i = 0; i < members.length; i += 2) {
                object.put((String) members[i], members[i + 1]);
            }
        } catch (JSONException notFinite) {
            throw new IllegalArgumentException(notFinite);
        }
        return object;
    }
}
