package dev.offstage.sim.wm;

import android.app.ResultInfo;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import com.android.internal.content.ReferrerIntent;
import dev.offstage.sim.app.ActivityDriver;
import dev.offstage.sim.app.ActivityState;
import dev.offstage.sim.app.AppProcess;
import dev.offstage.sim.app.Apps;
import dev.offstage.sim.os.Reflect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** Decides which activities of a display are resumed, seen or stopped, and tells their apps. */
final class Lifecycle {
    private final Scene scene;
    private final Apps apps;
    private final Set<AppProcess> watched = Collections.newSetFromMap(new WeakHashMap<>());
    private int configurationSequence = 1;

    Lifecycle(Scene scene, Apps apps) {
        this.scene = scene;
        this.apps = apps;
    }

    /** What is on its way out keeps showing until what replaces it has drawn, so that no empty frame comes between. */
    void reconcile(Screen screen) {
        boolean showsApps = scene.showsApps(screen);
        Map<ActivityRecord, ActivityState> wanted = new LinkedHashMap<>();
        boolean covered = !showsApps;
        boolean allDrawn = true;
        for (ActivityRecord activity : screen.activities()) {
            activity.interactive = !covered && !activity.finishing;
            if (!activity.interactive) continue;
            wanted.put(activity, wanted.isEmpty() ? ActivityState.RESUMED : ActivityState.PAUSED);
            allDrawn &= activity.state.isVisible() && scene.isDrawn(activity);
            covered = !activity.translucent;
        }
        for (ActivityRecord activity : screen.activities()) {
            if (wanted.containsKey(activity)) continue;
            boolean leavesNoHistory = (activity.info.flags & ActivityInfo.FLAG_NO_HISTORY) != 0
                    || (activity.intent.getFlags() & Intent.FLAG_ACTIVITY_NO_HISTORY) != 0;
            if (!allDrawn && activity.state.isVisible() && scene.isDrawn(activity))
                move(activity, ActivityState.PAUSED);
            else if (activity.finishing || leavesNoHistory && showsApps) destroy(activity);
            else if (activity.state != ActivityState.NOT_STARTED) move(activity, ActivityState.STOPPED);
        }
        List<ActivityRecord> bottomFirst = new ArrayList<>(wanted.keySet());
        Collections.reverse(bottomFirst);
        for (ActivityRecord activity : bottomFirst) {
            configure(activity);
            move(activity, wanted.get(activity));
        }
    }

    void destroy(ActivityRecord activity) {
        activity.cancel();
        if (activity.driver != null) activity.process.post(activity.driver::destroy);
        scene.tasks.drop(activity);
    }

    /** Launches the activity, or hands it its display's configuration, recreating it unless it handles the change. */
    private void configure(ActivityRecord activity) {
        Screen screen = activity.task.screen;
        Configuration next = new Configuration(screen.configuration);
        next.windowConfiguration.setActivityType(TaskInfos.activityType(activity.task));
        int changes = activity.configuration == null ? 0 : activity.configuration.diff(next);
        if (activity.driver != null && changes == 0 && activity.configuredDisplay == screen.id) return;

        next.seq = ++configurationSequence;
        activity.configuration = next;
        activity.configuredDisplay = screen.id;
        int handled = activity.info.getRealConfigChanged() | ActivityInfo.CONFIG_WINDOW_CONFIGURATION;
        if (activity.driver == null) {
            launch(activity, new Configuration(next));
        } else if ((changes & ~handled) != 0) {
            recreate(activity);
        } else {
            activity.process.post(() -> activity.driver.reconfigure(new Configuration(next), screen.id));
            scene.windowsOf(activity).forEach(WindowReports::resized);
        }
    }

    private void launch(ActivityRecord activity, Configuration configuration) {
        AppProcess process = apps.processOf(activity.info.applicationInfo);
        if (watched.add(process)) process.process.onDeath(() -> scene.processDied(process.process));
        activity.process = process;
        activity.driver = new ActivityDriver(activity, activity.info, activity.intent, activity.referrer);
        int displayId = activity.configuredDisplay;
        process.post(() -> activity.driver.create(configuration, displayId));
    }

    private void recreate(ActivityRecord activity) {
        Configuration configuration = new Configuration(activity.configuration);
        scene.windowsOf(activity).forEach(window -> window.stale = true);
        int displayId = activity.configuredDisplay;
        activity.process.post(() -> activity.driver.recreate(configuration, displayId));
        activity.state = ActivityState.NOT_STARTED;
    }

    private void move(ActivityRecord activity, ActivityState state) {
        boolean delivers = state == ActivityState.RESUMED && activity.results.size() + activity.newIntents.size() > 0;
        if (activity.state == state && !delivers) return;
        if (activity.state.isVisible() != state.isVisible()) {
            scene.windowsOf(activity)
                    .forEach(window -> window.post(
                            root -> Reflect.call(window.client, "dispatchAppVisibility", state.isVisible())));
        }
        activity.state = state;
        if (state.isVisible()) activity.process.thaw();
        if (delivers) {
            List<ResultInfo> results = new ArrayList<>(activity.results);
            List<ReferrerIntent> intents = new ArrayList<>(activity.newIntents);
            activity.results.clear();
            activity.newIntents.clear();
            activity.process.post(() -> activity.driver.deliver(results, intents));
        }
        activity.process.post(() -> activity.driver.moveTo(state));
    }
}
