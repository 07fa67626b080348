package dev.offstage.daemon.android;

import android.app.WindowConfiguration;
import android.content.ComponentName;
import android.content.res.Configuration;
import java.util.LinkedHashSet;
import java.util.Set;

/** A root task, in the same terms on every Android version. */
public final class Task {
    public int id;
    public int displayId;
    public int user;
    public boolean visible;
    public ComponentName top;
    /** The task to focus in order to bring this one to the front. */
    public int topChildId;
    /** An ordinary full-screen app, as opposed to the launcher, a split screen or a floating video. */
    public boolean movable;
    /** Picture-in-picture, which lies above the owner's current app. */
    public boolean pinned;
    /** The apps that started the task and its children, then the one on top. */
    public final Set<String> packages = new LinkedHashSet<>();

    void describe(Configuration configuration, int[] childIds, String[] childNames) {
        WindowConfiguration window = configuration.windowConfiguration;
        topChildId = childIds.length == 0 ? id : childIds[childIds.length - 1];
        pinned = window.getWindowingMode() == WindowConfiguration.WINDOWING_MODE_PINNED;
        movable = window.getActivityType() == WindowConfiguration.ACTIVITY_TYPE_STANDARD
                && childIds.length <= 1
                && !pinned;
        for (String name : childNames) {
            // A flattened component, a bare package or "unknown".
            packages.add(name.split("/")[0]);
        }
        if (top != null) {
            packages.add(top.getPackageName());
        }
    }
}
