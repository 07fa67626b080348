package dev.offstage.sim.wm;

import android.content.res.Configuration;
import android.graphics.Rect;
import android.os.Build;
import android.os.Process;
import android.view.Display;
import android.view.DisplayInfo;
import android.view.WindowManager;
import dev.offstage.sim.os.Journal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A display as the window manager sees it. */
public final class Screen {
    public final int id;
    /** Bottom first. */
    public final List<Task> tasks = new ArrayList<>();

    public final Journal journal = new Journal("taskHistory", "input");
    /** As the device describes it, unrotated. */
    public DisplayInfo info;

    public int requestedFlags;
    public int rotation;
    /** What the rotation lock was last set to, and whether it is on. */
    public int userRotation;

    public boolean rotationFrozen;
    public boolean awake = true;
    public boolean released;
    public int imePolicy = WindowManager.DISPLAY_IME_POLICY_FALLBACK_DISPLAY;
    public Window focus;
    /** The window that takes the gesture in progress, and how many fingers that has. */
    public Window touched;

    public int fingersDown;
    Configuration configuration;

    Screen(int id) {
        this.id = id;
    }

    public int width() {
        return rotation % 2 == 0 ? info.logicalWidth : info.logicalHeight;
    }

    public int height() {
        return rotation % 2 == 0 ? info.logicalHeight : info.logicalWidth;
    }

    public Rect bounds() {
        return new Rect(0, 0, width(), height());
    }

    public boolean isMain() {
        return id == Display.DEFAULT_DISPLAY;
    }

    public boolean has(int displayFlag) {
        return (info.flags & displayFlag) != 0;
    }

    /** Android 11 trusts only the system's own virtual displays. */
    public boolean isTrusted() {
        return isMain()
                || (Build.VERSION.SDK_INT > 30 ? has(Display.FLAG_TRUSTED) : info.ownerUid == Process.SYSTEM_UID);
    }

    public int powerGroup() {
        return Build.VERSION.SDK_INT >= 31 ? info.displayGroupId : 0;
    }

    /** Null if it has none. */
    Task topTask() {
        return tasks.isEmpty() ? null : tasks.get(tasks.size() - 1);
    }

    /** Top first, those that are finishing too. */
    public List<ActivityRecord> activities() {
        List<ActivityRecord> all = new ArrayList<>();
        tasks.forEach(task -> all.addAll(task.activities));
        Collections.reverse(all);
        return all;
    }
}
