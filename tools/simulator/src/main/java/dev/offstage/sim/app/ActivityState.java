package dev.offstage.sim.app;

public enum ActivityState {
    NOT_STARTED,
    RESUMED,
    /** Seen, but not in front. */
    PAUSED,
    STOPPED;

    public boolean isVisible() {
        return this == RESUMED || this == PAUSED;
    }
}
