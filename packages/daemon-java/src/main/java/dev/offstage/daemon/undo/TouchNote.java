package dev.offstage.daemon.undo;

import java.io.File;
import java.io.IOException;

/**
 * A file that exists while a finger of ours is on the main screen, since Android keeps a touch down when the process
 * that injected it dies. It is not synced as the journal is: a reboot lifts every finger.
 */
public final class TouchNote {
    private final Notes notes = new Notes("offstage-touch-", "");

    public void set(boolean touching) {
        try {
            if (!touching) {
                Notes.delete(notes.ours);
            } else if (!notes.ours.createNewFile()) {
                System.err.println("A touch was noted already");
            }
        } catch (IOException e) {
            // A phone whose storage is full must still take taps.
            System.err.println("Could not note a touch: " + e);
        }
    }

    /** Runs the work if a daemon was killed with a finger down. */
    public void recover(Runnable lift) throws IOException {
        for (File orphan : notes.orphans()) {
            lift.run();
            Notes.delete(orphan);
        }
    }
}
