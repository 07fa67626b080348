package dev.offstage.companion.link;

import android.os.Binder;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import android.os.Parcel;
import android.os.Process;
import android.os.RemoteException;
import android.util.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.json.JSONException;
import org.json.JSONObject;

/** The app's only way in and out: one-way Binder calls that carry JSON. Everything runs on the main thread. */
public final class Link {
    /** A tap that started our process waits this long for a daemon. Later than that it would come as a surprise. */
    public static final long PATIENCE_MILLIS = 15_000;

    private final Handler main = new Handler(Looper.getMainLooper());
    private final String processId = UUID.randomUUID().toString();
    private final Map<IBinder, Daemon> daemons = new HashMap<>();
    private final List<Message> unsent = new ArrayList<>();
    private final Listener listener;
    private Daemon current;

    public interface Listener {
        void onMessage(Daemon from, JSONObject message);

        void onLost(Daemon daemon);
    }

    private final Binder inbox = new Binder() {
        @Override
        protected boolean onTransact(int code, Parcel data, Parcel reply, int flags) {
            if (code != FIRST_CALL_TRANSACTION || !isPrivileged(getCallingUid())) {
                return false;
            }
            String text = data.readString();
            IBinder sender = data.readStrongBinder();
            return main.post(() -> receive(sender, text));
        }
    };

    public Link(Listener listener) {
        this.listener = listener;
    }

    /** Whoever sent this Binder is told nothing more until the kernel has named its uid in a call to us. */
    public void greet(IBinder daemon) {
        new Daemon(daemon, inbox).send(Message.of("hello").with("process", processId));
    }

    /** Makes this the daemon that the owner's taps go to. Null for none. */
    public void follow(Daemon daemon) {
        current = daemon;
        if (daemon != null) {
            unsent.removeIf(daemon::send);
        }
    }

    public void send(Message message) {
        if (current == null || !current.send(message)) {
            unsent.add(message);
            main.postDelayed(() -> unsent.remove(message), PATIENCE_MILLIS);
        }
    }

    /** The daemon is the shell, or root or the system on a ROM where the shell cannot make trusted displays. */
    private static boolean isPrivileged(int uid) {
        return uid == Process.SHELL_UID || uid == Process.ROOT_UID || uid == Process.SYSTEM_UID;
    }

    private void receive(IBinder sender, String text) {
        try {
            if (!daemons.containsKey(sender)) {
                sender.linkToDeath(() -> main.post(() -> listener.onLost(daemons.remove(sender))), 0);
                daemons.put(sender, new Daemon(sender, inbox));
            }
            listener.onMessage(daemons.get(sender), new JSONObject(text));
        } catch (RemoteException | JSONException e) {
            // The exception's message would quote the text, which can hold a cookie.
            Log.w("Offstage", "Dropped a message: " + e.getClass().getName());
        }
    }
}
