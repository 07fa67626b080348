package dev.offstage.sim.wm;

import android.content.Context;
import android.content.pm.ActivityInfo;
import android.content.pm.PackageManager;
import android.content.res.Resources;
import android.content.res.TypedArray;
import dev.offstage.sim.os.AndroidProcess;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads from an activity's theme whether what is behind it shows. */
public final class Themes {
    private final Map<List<Object>, Boolean> translucent = new ConcurrentHashMap<>();
    private Context system;

    public void start(Context system) {
        this.system = system;
    }

    boolean isTranslucent(ActivityInfo activity) {
        if (activity.getThemeResource() == 0 || activity.applicationInfo.sourceDir == null) return false;
        return translucent.computeIfAbsent(
                List.of(activity.applicationInfo.sourceDir, activity.getThemeResource()),
                key -> AndroidProcess.SYSTEM.call(() -> read(activity)));
    }

    private boolean read(ActivityInfo activity) {
        try {
            Resources.Theme theme = system.getPackageManager()
                    .getResourcesForApplication(activity.applicationInfo)
                    .newTheme();
            theme.applyStyle(activity.getThemeResource(), true);
            TypedArray style = theme.obtainStyledAttributes(
                    new int[] {android.R.attr.windowIsFloating, android.R.attr.windowIsTranslucent});
            boolean seeThrough = style.getBoolean(0, false) || style.getBoolean(1, false);
            style.recycle();
            return seeThrough;
        } catch (PackageManager.NameNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
