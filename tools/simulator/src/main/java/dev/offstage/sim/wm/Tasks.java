package dev.offstage.sim.wm;

import android.app.ActivityManager;
import android.app.ITaskStackListener;
import android.os.RemoteException;
import android.os.SystemClock;
import dev.offstage.sim.app.ActivityState;
import dev.offstage.sim.os.AndroidProcess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Moves tasks about, and tells ITaskStackListeners. */
public final class Tasks {
    private final Scene scene;
    private final Map<ITaskStackListener, AndroidProcess> listeners = new LinkedHashMap<>();
    private int nextId = 1;
    private List<Object> reported = List.of();

    interface Notice {
        void send(ITaskStackListener listener) throws RemoteException;
    }

    Tasks(Scene scene) {
        this.scene = scene;
    }

    /** Those with an activity that is not finishing: top first, the focused display's before the others'. */
    public List<Task> all() {
        List<Task> all = new ArrayList<>();
        scene.screens.forEach(screen -> all.addAll(screen.tasks));
        all.removeIf(task -> task.top() == null);
        Collections.reverse(all);
        return all;
    }

    Task find(int id) {
        return all().stream().filter(task -> task.id == id).findFirst().orElse(null);
    }

    Task create(ActivityRecord first) {
        Task task = new Task(nextId++, first);
        tell(listener -> listener.onTaskCreated(task.id, first.component()));
        return task;
    }

    void moveToFront(Task task, Screen screen) {
        Screen from = task.screen;
        boolean wasInFront = screen.topTask() == task;
        if (from != null) from.tasks.remove(task);
        screen.tasks.add(task);
        task.screen = screen;
        task.lastActive = SystemClock.elapsedRealtime();
        // A task does not pull an untrusted display to the top; only input does.
        if (screen.isTrusted()) scene.raise(screen);
        if (from != screen) {
            screen.journal.add("taskHistory", "id", task.id, "package", task.root.packageName, "user", task.user);
            tell(listener -> listener.onTaskDisplayChanged(task.id, screen.id));
        }
        if (!wasInFront) {
            ActivityManager.RunningTaskInfo info = TaskInfos.running(task);
            tell(listener -> listener.onTaskMovedToFront(info));
            tell(listener -> listener.onTaskFocusChanged(task.id, true));
        }
    }

    void moveToBack(Task task) {
        task.screen.tasks.remove(task);
        task.screen.tasks.add(0, task);
    }

    void drop(ActivityRecord activity) {
        Task task = activity.task;
        activity.state = ActivityState.STOPPED;
        if (task.activities.remove(activity) && task.activities.isEmpty()) {
            task.screen.tasks.remove(task);
            tell(listener -> listener.onTaskRemoved(task.id));
        }
    }

    void listen(ITaskStackListener listener, AndroidProcess owner) {
        listeners.put(listener, owner);
    }

    void stopListening(ITaskStackListener listener) {
        listeners.remove(listener);
    }

    public int listenerCount() {
        listeners.values().removeIf(owner -> !owner.isAlive());
        return listeners.size();
    }

    void tell(Notice notice) {
        listeners.forEach((listener, owner) -> owner.deliver(() -> notice.send(listener)));
    }

    void reportChanges() {
        List<Object> now = all().stream()
                .<Object>map(task -> List.of(task.screen, task.top(), task.isVisible()))
                .toList();
        if (now.equals(reported) || listenerCount() == 0) return;
        reported = now;
        tell(ITaskStackListener::onTaskStackChanged);
        tell(ITaskStackListener::onRecentTaskListUpdated);
    }
}
