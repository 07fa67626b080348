package dev.offstage.daemon.apps;

import android.os.Handler;
import android.os.SystemClock;
import android.view.Display;
import dev.offstage.daemon.android.Audio;
import dev.offstage.daemon.android.Displays;
import dev.offstage.daemon.android.Packages;
import dev.offstage.daemon.android.Power;
import dev.offstage.daemon.android.Task;
import dev.offstage.daemon.android.Tasks;
import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Link;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * Knows which tasks on our displays are the owner's. The gateway cannot hold this, since the tasks must go back
 * precisely when it is gone.
 */
public final class TaskKeeper implements Tasks.Listener {
    /** Android waits half a second for an activity to pause. */
    private static final long CLOSING_MILLIS = 700;

    private static final long RECHECK_MILLIS = 20;

    private final Link link;
    private final Handler handler;
    private final Packages packages;
    private final Runnable report = this::report;
    private final Set<Integer> ourDisplays = new HashSet<>();
    /** Every live task that was ever seen on a display that is not ours. */
    private final Set<Integer> owners = new HashSet<>();

    private AutoCloseable listening;
    private int listings;

    public TaskKeeper(Link link, Handler handler, Packages packages) {
        this.link = link;
        this.handler = handler;
        this.packages = packages;
    }

    public synchronized void watch(int displayId) throws Exception {
        if (listening == null) {
            listening = Tasks.listen(this);
        }
        ourDisplays.add(displayId);
        current();
    }

    /** Closes the tasks that began on the display, and puts the owner's behind what the owner is using. */
    public synchronized void vacate(int displayId) throws Exception {
        List<Task> tasks = current();
        Task ownersCurrent = frontOfMain(tasks);
        Collections.reverse(tasks);
        boolean covered = false;
        Set<Integer> closing = new HashSet<>();
        for (Task task : tasks) {
            try {
                if (task.displayId == displayId && owners.contains(task.id)) {
                    Tasks.move(task.id, Display.DEFAULT_DISPLAY);
                    covered = true;
                } else if (task.displayId == displayId) {
                    Tasks.remove(task.id);
                    closing.add(task.id);
                }
            } catch (IllegalArgumentException endedMeanwhile) {
                System.err.println("Task " + task.id + " needed no clean-up: " + endedMeanwhile);
            }
        }
        if (covered && ownersCurrent != null) {
            Tasks.bringToFront(ownersCurrent);
        }
        // Android drops what is still on an ending display onto the main screen, even an app that is closing.
        for (long end = SystemClock.uptimeMillis() + CLOSING_MILLIS;
                Tasks.anyLeft(closing) && SystemClock.uptimeMillis() < end; ) {
            wait(RECHECK_MILLIS);
        }
        ourDisplays.remove(displayId);
        if (ourDisplays.isEmpty() && listening != null) {
            listening.close();
            listening = null;
        }
    }

    /** Puts the task on top of the display. `ours` marks one that only strayed onto the main screen. */
    public synchronized JSONObject move(int taskId, int displayId, boolean ours) throws Exception {
        Task task = current().stream()
                .filter(candidate -> candidate.id == taskId)
                .findAny()
                .orElseThrow(() -> new Failure("task_gone", "The app's task has ended."));
        if (task.displayId == displayId) {
            Tasks.bringToFront(task);
        } else {
            Tasks.move(taskId, displayId);
        }
        if (ours) {
            owners.remove(taskId);
        }
        return list();
    }

    /** Numbered, because a reply and an event can overtake each other on the way out. */
    public synchronized JSONObject list() throws Exception {
        JSONArray rows = new JSONArray();
        // Android calls the top task visible even with the screen off, when the owner is not using it.
        boolean mainIsOn = Power.isAwake(Display.DEFAULT_DISPLAY, Displays.state(Display.DEFAULT_DISPLAY));
        for (Task task : current()) {
            rows.put(Json.of(
                    "id", task.id,
                    "display", task.displayId,
                    "user", task.user,
                    "visible", task.visible && (mainIsOn || task.displayId != Display.DEFAULT_DISPLAY),
                    "top", task.top.flattenToShortString(),
                    "packages", new JSONArray(task.packages),
                    "movable", task.movable,
                    "pinned", task.pinned,
                    "borrowed", owners.contains(task.id)));
        }
        return Json.of("serial", ++listings, "tasks", rows, "playing", playing());
    }

    @Override
    public void onChange() {
        handler.removeCallbacks(report);
        handler.post(report);
    }

    @Override
    public void onDiverted(int taskId, int wantedDisplayId) {
        link.emit("diverted", Json.of("task", taskId, "display", wantedDisplayId));
        onChange();
    }

    private void report() {
        try {
            link.emit("tasks", list());
        } catch (Exception e) {
            System.err.println("Could not list tasks: " + e);
        }
    }

    /** Rows of package and user. */
    private JSONArray playing() throws Exception {
        JSONArray rows = new JSONArray();
        try {
            for (int uid : Audio.playingUids()) {
                for (String name : packages.withUid(uid)) {
                    rows.put(new JSONArray().put(name).put(uid / Packages.UIDS_PER_USER));
                }
            }
        } catch (RuntimeException vendorDiffers) {
            // Everything depends on the list of tasks, and only a courtesy on this.
            System.err.println("Could not list the apps that play sound: " + vendorDiffers);
        }
        return rows;
    }

    private List<Task> current() throws Exception {
        List<Task> tasks = Tasks.list();
        Set<Integer> live = new HashSet<>();
        for (Task task : tasks) {
            live.add(task.id);
            if (!ourDisplays.contains(task.displayId)) {
                owners.add(task.id);
            }
        }
        owners.retainAll(live);
        return tasks;
    }

    private static Task frontOfMain(List<Task> tasks) {
        for (Task task : tasks) {
            if (task.displayId == Display.DEFAULT_DISPLAY && !task.pinned) {
                return task;
            }
        }
        return null;
    }
}
