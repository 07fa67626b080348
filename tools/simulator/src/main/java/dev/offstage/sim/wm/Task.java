package dev.offstage.sim.wm;

import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import dev.offstage.sim.pm.Packages;
import java.util.ArrayList;
import java.util.List;

/** A back stack. Each is a root task of its own, as a full-screen app's is. */
public final class Task {
    public final int id;
    public final int user;
    public final Intent intent;
    public final ActivityInfo root;
    /** Bottom first. */
    public final List<ActivityRecord> activities = new ArrayList<>();

    public Screen screen;
    long lastActive;

    Task(int id, ActivityRecord first) {
        this.id = id;
        user = first.user;
        intent = first.intent;
        root = first.info;
    }

    public boolean isHome() {
        return root.packageName.equals(Packages.LAUNCHER);
    }

    /** Those that are not finishing, bottom first. */
    public List<ActivityRecord> living() {
        return activities.stream().filter(activity -> !activity.finishing).toList();
    }

    public ActivityRecord top() {
        List<ActivityRecord> living = living();
        return living.isEmpty() ? null : living.get(living.size() - 1);
    }

    public boolean isVisible() {
        return living().stream().anyMatch(activity -> activity.state.isVisible());
    }

    ActivityRecord find(ComponentName component) {
        return living().stream()
                .filter(activity -> activity.component().equals(component))
                .reduce((lower, upper) -> upper)
                .orElse(null);
    }
}
