package dev.offstage.daemon.input;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.os.PersistableBundle;
import dev.offstage.daemon.android.Windows;
import dev.offstage.daemon.link.Failure;

/** The phone's one clipboard, which is the owner's too. */
public final class Clipboard {
    /** Flutter and WebView read the clip from another thread, some time after they took the key. */
    private static final long PASTE_MILLIS = 250;

    private final Context context;

    public Clipboard(Context context) {
        this.context = context;
    }

    public synchronized String read() throws Exception {
        ClipData clip = current();
        CharSequence text = clip == null || clip.getItemCount() == 0
                ? null
                : clip.getItemAt(0).getText();
        return text == null ? "" : text.toString();
    }

    public synchronized void write(String text) {
        set(ClipData.newPlainText("", text), false);
    }

    /** Runs the paste with our text on the clipboard, then puts the owner's clip back. */
    public synchronized void lend(String text, Runnable paste) throws Exception {
        ClipData owners = current();
        for (int i = 0; owners != null && i < owners.getItemCount(); i++) {
            // Replacing the clip revokes the grant that putting it back would need.
            if (owners.getItemAt(i).getUri() != null) {
                throw new Failure("clipboard_in_use", "The owner's clipboard holds a file, which pasting would lose.");
            }
        }
        try {
            set(ClipData.newPlainText("", text), true);
            paste.run();
            Thread.sleep(PASTE_MILLIS);
        } finally {
            if (owners == null) {
                manager().clearPrimaryClip();
            } else {
                set(owners, false);
            }
        }
    }

    private ClipData current() throws Exception {
        // Android would answer as if it were empty.
        if (Windows.isLocked()) {
            throw new Failure("phone_locked", "The clipboard cannot be read while the phone is locked.");
        }
        return manager().getPrimaryClip();
    }

    private void set(ClipData clip, boolean sensitive) {
        PersistableBundle existing = clip.getDescription().getExtras();
        PersistableBundle extras = existing == null ? new PersistableBundle() : new PersistableBundle(existing);
        extras.putBoolean("com.android.systemui.SUPPRESS_CLIPBOARD_OVERLAY", true);
        if (sensitive) {
            extras.putBoolean("android.content.extra.IS_SENSITIVE", true);
        }
        clip.getDescription().setExtras(extras);
        manager().setPrimaryClip(clip);
    }

    private ClipboardManager manager() {
        return (ClipboardManager) context.getSystemService(Context.CLIPBOARD_SERVICE);
    }
}
