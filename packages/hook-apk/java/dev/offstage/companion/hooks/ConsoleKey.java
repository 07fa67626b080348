package dev.offstage.companion.hooks;

import android.app.ActivityThread;
import android.content.Context;
import android.content.Intent;
import android.os.UserHandle;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.WindowManagerPolicyConstants;
import com.android.internal.os.BackgroundThread;
import de.robv.android.xposed.XposedBridge;
import java.lang.reflect.Method;
import java.util.List;

/** A hardware key that opens the console. */
final class ConsoleKey {
    /** `vd companion key` sets it: a key code, or `off`. Unset, it means the OnePlus action button. */
    private static final String SETTING = "offstage_console_key";

    private static final String ONEPLUS = "com.android.server.policy.StrategyActionButtonKeyLaunchApp";

    private ConsoleKey() {}

    static boolean hookChosenKey() throws Exception {
        Method target = Reflect.method(
                "com.android.server.policy.PhoneWindowManager#interceptKeyBeforeQueueing(android.view.KeyEvent,int)");
        Hook.before("key", target, call -> {
            KeyEvent key = (KeyEvent) call.args[0];
            // An agent's keys are injected. The power key must work whatever the setting says.
            boolean pressed = ((Integer) call.args[1] & WindowManagerPolicyConstants.FLAG_INJECTED) == 0;
            int code = key.getKeyCode();
            if (pressed
                    && code != KeyEvent.KEYCODE_POWER
                    && String.valueOf(code).equals(setting())) {
                if (key.getAction() == KeyEvent.ACTION_DOWN && key.getRepeatCount() == 0) {
                    openConsole();
                }
                call.setResult(0);
            }
        });
        return true;
    }

    static boolean hookActionButton() throws Exception {
        List<Method> downs = Reflect.vendorMethods(ONEPLUS, "interceptActionKeyDown");
        for (Method down : downs) {
            swallow(down, ConsoleKey::openConsole);
        }
        for (Method up : Reflect.vendorMethods(ONEPLUS, "interceptActionKeyUp")) {
            swallow(up, () -> {});
        }
        return !downs.isEmpty();
    }

    private static void swallow(Method target, Runnable instead) throws NoSuchMethodException {
        // A result of the wrong type would throw in the caller, outside our guard.
        if (target.getReturnType() != void.class) {
            throw new NoSuchMethodException(target + " returns a value that we do not know");
        }
        Hook.before("button", target, call -> {
            if (setting() == null) {
                instead.run();
                call.setResult(null);
            }
        });
    }

    /** Keys can be pressed before the settings provider is up. */
    private static String setting() {
        try {
            return Settings.Global.getString(system().getContentResolver(), SETTING);
        } catch (RuntimeException booting) {
            return "off";
        }
    }

    /** On another thread, since all input waits for the one that keys arrive on. */
    private static void openConsole() {
        BackgroundThread.getHandler().post(() -> {
            try {
                Intent console = new Intent()
                        .setClassName("dev.offstage.companion", "dev.offstage.companion.web.ConsoleActivity")
                        .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
                system().startActivityAsUser(console, UserHandle.CURRENT);
            } catch (Throwable error) {
                XposedBridge.log(error);
            }
        });
    }

    private static Context system() {
        return ActivityThread.currentActivityThread().getSystemContext();
    }
}
