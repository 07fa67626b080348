package dev.offstage.companion.hooks;

import android.hardware.display.DisplayManagerInternal;
import android.os.Build;
import android.os.Process;
import android.view.Display;
import android.view.DisplayInfo;
import com.android.server.LocalServices;
import java.lang.reflect.Method;

/** Gives Offstage's hidden displays, and no others, what some Android versions withhold. */
final class DisplayHooks {
    private DisplayHooks() {}

    /** An untrusted display sends an app's next activity to the main screen. */
    static boolean allowLaunches() throws Exception {
        Method target = Reflect.method(
                Build.VERSION.SDK_INT == 30
                        ? "com.android.server.wm.ActivityStackSupervisor#isCallerAllowedToLaunchOnDisplay(int,int,int,android.content.pm.ActivityInfo)"
                        : "com.android.server.wm.ActivityTaskSupervisor#isCallerAllowedToLaunchOnDisplay(int,int,int,android.content.pm.ActivityInfo)");
        Hook.after("launch", target, call -> {
            DisplayInfo display = Boolean.FALSE.equals(call.getResult()) ? infoOf((Integer) call.args[2]) : null;
            // A trusted display's refusal has another reason, except on Android 11.
            if (isOurs(display) && (Build.VERSION.SDK_INT == 30 || (display.flags & Display.FLAG_TRUSTED) == 0)) {
                call.setResult(true);
            }
        });
        return true;
    }

    /** An untrusted display's keyboard appears on the main screen. */
    static boolean confineKeyboard() throws Exception {
        Method target = Reflect.method(
                "com.android.server.inputmethod.InputMethodManagerService#computeImeDisplayIdForTarget(int,com.android.server.inputmethod.InputMethodManagerService$ImeDisplayValidator)");
        Hook.after("keyboard", target, call -> {
            int displayId = (Integer) call.args[0];
            boolean escapes =
                    displayId > 0 && Integer.valueOf(Display.DEFAULT_DISPLAY).equals(call.getResult());
            if (escapes && isOurs(infoOf(displayId))) {
                // Android 11 has no answer that means "nowhere".
                call.setResult(Build.VERSION.SDK_INT == 30 ? displayId : Display.INVALID_DISPLAY);
            }
        });
        return true;
    }

    /** From Android 16 QPR2, a display that asks for its own power group gets one only if the group has a name. */
    static boolean separatePowerGroup() throws Exception {
        Method target = Reflect.method(
                "com.android.server.display.LogicalDisplayMapper#assignDisplayGroupLocked(com.android.server.display.LogicalDisplay)");
        Method describe = Reflect.method("com.android.server.display.LogicalDisplay#getDisplayInfoLocked()");
        Method nameGroup =
                Reflect.method("com.android.server.display.LogicalDisplay#setDisplayGroupNameLocked(java.lang.String)");
        Hook.before("power", target, call -> {
            DisplayInfo display = (DisplayInfo) describe.invoke(call.args[0]);
            if (isOurs(display) && (display.flags & Display.FLAG_OWN_DISPLAY_GROUP) != 0) {
                nameGroup.invoke(call.args[0], "offstage-" + display.displayId);
            }
        });
        return true;
    }

    private static DisplayInfo infoOf(int displayId) {
        return LocalServices.getService(DisplayManagerInternal.class).getDisplayInfo(displayId);
    }

    /** Any app can give a display our name, but none can own one as the shell, root or the system. */
    private static boolean isOurs(DisplayInfo display) {
        if (display == null || display.type != Display.TYPE_VIRTUAL || !display.name.startsWith("offstage-")) {
            return false;
        }
        int owner = display.ownerUid;
        return owner == Process.SHELL_UID || owner == Process.ROOT_UID || owner == Process.SYSTEM_UID;
    }
}
