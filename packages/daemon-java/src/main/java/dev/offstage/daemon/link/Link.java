package dev.offstage.daemon.link;

import android.os.SystemClock;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.ReentrantLock;
import org.json.JSONException;
import org.json.JSONObject;

/** Messages to and from the gateway: the lengths of the JSON and of the attachment, then the two. */
public final class Link {
    /** Vendors print to stdout before we run, so the gateway skips everything up to this. */
    private static final String MARKER = "\nOFFSTAGE-LINK\n";

    private static final int MAX_REQUEST_BYTES = 16 << 20;
    private static final byte[] NOTHING = new byte[0];

    private final DataInputStream in;
    private final OutputStream out;
    private final ReentrantLock writing = new ReentrantLock(true);
    /** Images queue here first, so that a reply never waits behind more than one. */
    private final ReentrantLock imageTurn = new ReentrantLock(true);

    public Link(InputStream in, OutputStream out) throws IOException {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = out;
        out.write(MARKER.getBytes(StandardCharsets.US_ASCII));
    }

    /** Throws EOFException once the gateway is gone. */
    public Request receive() throws IOException, JSONException {
        int length = in.readInt();
        if (length < 0 || length > MAX_REQUEST_BYTES || in.readInt() != 0) {
            throw new IOException("The link is out of step");
        }
        byte[] json = new byte[length];
        in.readFully(json);
        return new Request(new JSONObject(new String(json, StandardCharsets.UTF_8)));
    }

    /** The result is anything that prints as JSON. */
    public void reply(Request request, Object result) {
        String member =
                "\"id\":" + request.id + ",\"android\":" + request.androidNanos / 1000 + ",\"result\":" + result;
        if (!request.isImage) {
            send(member, request.attachment);
            return;
        }
        imageTurn.lock();
        try {
            send(member, request.attachment);
        } finally {
            imageTurn.unlock();
        }
    }

    public void fail(Request request, String code, String message) {
        send("\"id\":" + request.id + ",\"error\":" + Json.of("code", code, "message", message), NOTHING);
    }

    public void emit(String event, Object body) {
        send("\"event\":\"" + event + "\",\"result\":" + body, NOTHING);
    }

    private void send(String members, byte[] attachment) {
        byte[] json =
                ("{\"now\":" + SystemClock.elapsedRealtime() + "," + members + "}").getBytes(StandardCharsets.UTF_8);
        // One write, since adbd makes a packet of each.
        ByteBuffer message = ByteBuffer.allocate(8 + json.length + attachment.length);
        message.putInt(json.length).putInt(attachment.length).put(json).put(attachment);
        writing.lock();
        try {
            out.write(message.array());
        } catch (IOException gatewayGone) {
            // The reading side sees the same, and cleans up.
            System.err.println("Dropped a message: " + gatewayGone);
        } finally {
            writing.unlock();
        }
    }
}
