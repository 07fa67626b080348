package dev.offstage.sim.wm;

import android.app.Activity;
import android.app.ResultInfo;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.os.Binder;
import android.os.UserHandle;
import com.android.internal.content.ReferrerIntent;
import dev.offstage.sim.app.ActivityDriver;
import dev.offstage.sim.app.ActivityState;
import dev.offstage.sim.app.AppProcess;
import java.util.ArrayList;
import java.util.List;

/** One activity in a task. It is also that activity's token. */
public final class ActivityRecord extends Binder {
    public final ActivityInfo info;
    public final Intent intent;
    public final int user;
    public Task task;
    public ActivityState state = ActivityState.NOT_STARTED;
    public boolean finishing;

    final List<ResultInfo> results = new ArrayList<>();
    final List<ReferrerIntent> newIntents = new ArrayList<>();
    String referrer;
    ResultTarget resultTarget;
    int orientation;
    boolean translucent;
    /** False under an opaque activity that has not drawn yet: this one still shows, but takes no input. */
    boolean interactive;

    AppProcess process;
    ActivityDriver driver;
    Configuration configuration;
    int configuredDisplay;

    record ResultTarget(ActivityRecord activity, String who, int requestCode) {
        void send(int resultCode, Intent data) {
            activity.results.add(new ResultInfo(who, requestCode, resultCode, data));
        }
    }

    ActivityRecord(ActivityInfo info, Intent intent, boolean translucent) {
        this.info = info;
        this.intent = intent;
        this.translucent = translucent;
        user = UserHandle.getUserId(info.applicationInfo.uid);
        orientation = info.screenOrientation;
    }

    public ComponentName component() {
        return info.getComponentName();
    }

    void finish(int resultCode, Intent data) {
        if (!finishing && resultTarget != null) resultTarget.send(resultCode, data);
        finishing = true;
    }

    void cancel() {
        finish(Activity.RESULT_CANCELED, null);
    }
}
