package dev.offstage.daemon.undo;

import android.view.Display;
import dev.offstage.daemon.android.AppOps;
import dev.offstage.daemon.android.SecureSettings;
import dev.offstage.daemon.android.Windows;

/** Something on the phone that outlives us, named by a string that a journal can store. */
final class Knob {
    static final String APP_OP = "op ";
    static final String SETTING = "secure ";
    /** The main screen's rotation lock. Its value is whether it is on, then the rotation. */
    static final String ROTATION = "rotation";

    private Knob() {}

    static String appOp(int op, int uid, String packageName) {
        return APP_OP + op + " " + uid + " " + packageName;
    }

    static String setting(int user, String key) {
        return SETTING + user + " " + key;
    }

    static String read(String knob) throws Exception {
        if (ROTATION.equals(knob)) {
            return Windows.isRotationLocked(Display.DEFAULT_DISPLAY) + " " + Windows.ownersRotation();
        }
        String[] words = knob.split(" ");
        if (knob.startsWith(APP_OP)) {
            return Integer.toString(AppOps.mode(Integer.parseInt(words[1]), Integer.parseInt(words[2]), words[3]));
        }
        return SecureSettings.get(words[2], Integer.parseInt(words[1]));
    }

    static void write(String knob, String value) throws Exception {
        String[] words = knob.split(" ");
        if (ROTATION.equals(knob)) {
            String[] lock = value.split(" ");
            Windows.setRotation(Display.DEFAULT_DISPLAY, Boolean.parseBoolean(lock[0]), Integer.parseInt(lock[1]));
        } else if (knob.startsWith(APP_OP)) {
            AppOps.setMode(Integer.parseInt(words[1]), Integer.parseInt(words[2]), words[3], Integer.parseInt(value));
        } else {
            SecureSettings.put(words[2], Integer.parseInt(words[1]), value);
        }
    }
}
