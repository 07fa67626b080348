package dev.offstage.sim.input;

import android.view.KeyEvent;
import dev.offstage.sim.services.PowerService;
import dev.offstage.sim.wm.ActivityStarter;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;

/** The keys that the system keeps from apps. They act on the whole phone, whichever display they were sent to. */
record SystemKeys(Scene scene, ActivityStarter starter, PowerService power) {
    boolean consume(Screen screen, KeyEvent key) {
        Runnable effect = switch (key.getKeyCode()) {
            case KeyEvent.KEYCODE_HOME, KeyEvent.KEYCODE_APP_SWITCH -> starter::goHome;
            case KeyEvent.KEYCODE_POWER -> () -> power.setAwake(scene.main(), !scene.main().awake);
            case KeyEvent.KEYCODE_SLEEP -> () -> power.setAwake(scene.main(), false);
            case KeyEvent.KEYCODE_WAKEUP -> () -> power.setAwake(scene.main(), true);
            case KeyEvent.KEYCODE_VOLUME_UP, KeyEvent.KEYCODE_VOLUME_DOWN, KeyEvent.KEYCODE_VOLUME_MUTE -> () -> {};
            case KeyEvent.KEYCODE_ASSIST -> () -> {};
            default -> null;
        };
        if (effect != null && key.getAction() == KeyEvent.ACTION_UP) {
            scene.journal.add("systemKeys", "code", key.getKeyCode(), "display", screen.id);
            effect.run();
        }
        return effect != null;
    }
}
