package dev.offstage.sim.wm;

import android.content.pm.ActivityInfo;
import android.view.DisplayInfo;
import android.view.Surface;

/** A display turns to suit the activity in front. The phone itself is held upright. */
final class Rotations {
    private Rotations() {}

    static int wantedBy(Screen screen) {
        boolean isWide = screen.info.logicalWidth > screen.info.logicalHeight;
        for (ActivityRecord activity : screen.activities()) {
            if (activity.finishing) continue;
            if (ActivityInfo.isFixedOrientationLandscape(activity.orientation)) return turnedIf(!isWide);
            if (ActivityInfo.isFixedOrientationPortrait(activity.orientation)) return turnedIf(isWide);
            if (activity.orientation == ActivityInfo.SCREEN_ORIENTATION_LOCKED) return screen.rotation;
            if (activity.orientation == ActivityInfo.SCREEN_ORIENTATION_NOSENSOR && screen.isMain()) {
                return Surface.ROTATION_0;
            }
            if (!activity.translucent && activity.orientation != ActivityInfo.SCREEN_ORIENTATION_BEHIND) break;
        }
        // A second display has no sensor, so it keeps the user's rotation even when that is not locked.
        return screen.rotationFrozen || !screen.isMain() ? screen.userRotation : Surface.ROTATION_0;
    }

    static DisplayInfo apply(Screen screen) {
        DisplayInfo rotated = new DisplayInfo(screen.info);
        rotated.rotation = screen.rotation;
        rotated.logicalWidth = rotated.appWidth = screen.width();
        rotated.logicalHeight = rotated.appHeight = screen.height();
        return rotated;
    }

    private static int turnedIf(boolean turned) {
        return turned ? Surface.ROTATION_90 : Surface.ROTATION_0;
    }
}
