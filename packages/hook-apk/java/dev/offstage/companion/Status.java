package dev.offstage.companion;

import java.util.Arrays;

/** What the agent is doing, in the owner's words, and the one thing that the owner can do about it. */
public enum Status {
    OFFLINE(R.string.status_offline, R.string.status_offline_detail, R.color.dim, 0, null),
    IDLE(R.string.status_idle, R.string.status_idle_detail, R.color.dim, 0, null),
    BACKGROUND(R.string.status_background, R.string.status_background_detail, R.color.cyan, R.string.stop, "stop"),
    FOREGROUND(R.string.status_foreground, R.string.status_foreground_detail, R.color.cyan, R.string.stop, "stop"),
    STOPPED(R.string.status_stopped, R.string.status_stopped_detail, R.color.amber, R.string.resume, "resume"),
    TAKEN(R.string.status_taken, R.string.status_taken_detail, R.color.violet, R.string.done, "done");

    public final int heading;
    public final int detail;
    public final int color;
    public final int button;
    /** The type of the message that the button sends, or null if there is no button. */
    public final String command;

    Status(int heading, int detail, int color, int button, String command) {
        this.heading = heading;
        this.detail = detail;
        this.color = color;
        this.button = button;
        this.command = command;
    }

    static Status named(String name) {
        return Arrays.stream(values())
                .filter(status -> status.name().equalsIgnoreCase(name))
                .findAny()
                .orElse(OFFLINE);
    }
}
