package dev.offstage.daemon.link;

import android.os.SystemClock;
import java.util.function.Supplier;
import org.json.JSONException;
import org.json.JSONObject;

/** One call from the gateway. */
public final class Request {
    public final int id;
    public final String op;
    public final JSONObject args;

    /** Bytes to send after the reply's JSON. */
    public byte[] attachment = new byte[0];

    /** The attachment is an image, which can be large and gives way to other replies. */
    public boolean isImage;

    /** The time that went into Android's calls, as opposed to our own work around them. */
    public long androidNanos;

    /** On our own clock, so that a request which was held up on the way is not carried out late. */
    private final long deadline;

    private volatile boolean cancelled;

    Request(JSONObject message) throws JSONException {
        id = message.getInt("id");
        op = message.getString("op");
        args = message.getJSONObject("args");
        deadline = message.getLong("deadline");
    }

    /** Runs work of our own, whose time is not Android's. */
    public <T> T asOurs(Supplier<T> work) {
        long began = System.nanoTime();
        T result = work.get();
        androidNanos -= System.nanoTime() - began;
        return result;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isAbandoned() {
        return cancelled || SystemClock.elapsedRealtime() > deadline;
    }

    /** Call just before doing something that cannot be taken back. */
    public void requireWanted() {
        if (isAbandoned()) {
            throw new Failure("expired", "The call was given up before the phone could carry it out.");
        }
    }
}
