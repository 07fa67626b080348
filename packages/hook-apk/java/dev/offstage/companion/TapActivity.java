package dev.offstage.companion;

import android.content.Intent;
import dev.offstage.companion.link.Message;

/** Passes on a tap in a notification. As an activity, it closes the shade and makes a locked phone ask to be unlocked. */
public final class TapActivity extends OwnerActivity {
    private static final String COMMAND = "command";

    /** @param subject the take-over that the tap is about, or empty */
    public static Intent withTap(Intent intent, String command, String subject) {
        // Android tells pending intents apart by everything but their extras.
        return intent.setAction(COMMAND + "." + command).setIdentifier(subject).putExtra(COMMAND, command);
    }

    static boolean holdsTap(Intent intent) {
        return intent.hasExtra(COMMAND);
    }

    static Message messageIn(Intent intent) {
        return Message.of(intent.getStringExtra(COMMAND)).with("subject", intent.getIdentifier());
    }

    @Override
    protected void onOpen() {
        finishAndRemoveTask();
        app.link.send(messageIn(getIntent()));
    }

    @Override
    protected void onState(State state) {
        // It has finished by then.
    }
}
