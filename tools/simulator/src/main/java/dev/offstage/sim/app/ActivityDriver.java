package dev.offstage.sim.app;

import android.app.Activity;
import android.app.ActivityThread;
import android.app.ResultInfo;
import android.app.servertransaction.ActivityLifecycleItem;
import android.app.servertransaction.PendingTransactionActions;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.CompatibilityInfo;
import android.content.res.Configuration;
import android.os.Build;
import android.os.Bundle;
import android.os.IBinder;
import android.window.ActivityWindowInfo;
import com.android.internal.content.ReferrerIntent;
import dev.offstage.sim.os.Reflect;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Takes one activity through its lifecycle, on its app's main thread, by the ActivityThread methods that Android's
 * transactions call. Android 11 names the activity by its token and later versions by its record, so both are offered.
 */
public final class ActivityDriver {
    private static final String REASON = "simulator";

    private final IBinder token;
    private final ActivityInfo info;
    private final String referrer;
    private Intent intent;
    private ActivityThread.ActivityClientRecord record;
    private PendingTransactionActions pending;

    public ActivityDriver(IBinder token, ActivityInfo info, Intent intent, String referrer) {
        this.token = token;
        this.info = new ActivityInfo(info);
        this.intent = new Intent(intent);
        this.referrer = referrer;
    }

    public void create(Configuration configuration, int displayId) {
        launch(configuration, displayId, null, null);
    }

    public void recreate(Configuration configuration, int displayId) {
        Activity activity = activity();
        intent = activity.getIntent();
        Reflect.set(activity, "mChangingConfigurations", true);
        moveTo(ActivityState.STOPPED);
        step("handleDestroyActivity", false, true);
        launch(
                configuration,
                displayId,
                Reflect.get(record, "state"),
                Reflect.get(record, "lastNonConfigurationInstances"));
    }

    public void reconfigure(Configuration configuration, int displayId) {
        Object window = Build.VERSION.SDK_INT >= 35 ? new ActivityWindowInfo() : null;
        step("handleActivityConfigurationChanged", configuration, displayId, window);
    }

    public void deliver(List<ResultInfo> results, List<ReferrerIntent> intents) {
        if (state() == ActivityLifecycleItem.ON_RESUME) pause();
        start();
        if (!results.isEmpty()) step("handleSendResult", results);
        if (!intents.isEmpty()) step("handleNewIntent", intents);
    }

    public void moveTo(ActivityState target) {
        boolean isNew = state() == ActivityLifecycleItem.ON_CREATE;
        if (target.isVisible()) start();
        // Only the first resume adds the window.
        if (state() != ActivityLifecycleItem.ON_RESUME
                && (target == ActivityState.RESUMED || isNew && target.isVisible())) {
            step("handleResumeActivity", true, false);
            if (state() == ActivityLifecycleItem.ON_RESUME) topResumed(true);
        }
        if (target != ActivityState.RESUMED && state() == ActivityLifecycleItem.ON_RESUME) pause();
        if (target == ActivityState.STOPPED && !isNew && state() != ActivityLifecycleItem.ON_STOP) {
            step("handleStopActivity", pending);
        }
    }

    public void destroy() {
        Reflect.set(activity(), "mFinished", true);
        moveTo(ActivityState.STOPPED);
        step("handleDestroyActivity", true, false);
    }

    private void launch(Configuration configuration, int displayId, Bundle savedState, Object retained) {
        ActivityThread thread = ActivityThread.currentActivityThread();
        record = new ActivityThread.ActivityClientRecord();
        record.token = token;
        record.packageInfo =
                thread.getPackageInfoNoCheck(info.applicationInfo, CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        Reflect.set(record, "intent", intent);
        Reflect.set(record, "activityInfo", info);
        Reflect.set(record, "referrer", referrer);
        Reflect.set(record, "overrideConfig", configuration);
        Reflect.set(record, "state", savedState);
        Reflect.set(record, "lastNonConfigurationInstances", retained);
        Reflect.setIfPresent(record, "compatInfo", CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        // Android 17 takes the display from the transaction; earlier versions ask for it.
        Reflect.setIfPresent(record, "mDisplayId", displayId);
        pending = new PendingTransactionActions();
        Reflect.call(thread, "handleLaunchActivity", record, pending);
    }

    private void start() {
        boolean isStopped = state() == ActivityLifecycleItem.ON_STOP;
        if (isStopped) step("performRestartActivity", false);
        if (isStopped || state() == ActivityLifecycleItem.ON_CREATE) {
            step("handleStartActivity", pending);
            pending = new PendingTransactionActions();
        }
    }

    private void pause() {
        topResumed(false);
        step("handlePauseActivity", activity().isFinishing(), pending);
    }

    private void topResumed(boolean onTop) {
        if (Reflect.<Boolean>get(record, "isTopResumedActivity") != onTop)
            step("handleTopResumedActivityChanged", onTop);
    }

    private Activity activity() {
        return Reflect.get(record, "activity");
    }

    private int state() {
        return record.getLifecycleState();
    }

    private void step(String method, Object... values) {
        Object[] all = Stream.concat(Stream.of(record, token, REASON), Arrays.stream(values))
                .toArray();
        Reflect.call(ActivityThread.currentActivityThread(), method, all);
    }
}
