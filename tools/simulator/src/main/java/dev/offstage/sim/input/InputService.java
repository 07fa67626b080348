package dev.offstage.sim.input;

import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.services.PowerService;
import dev.offstage.sim.wm.ActivityStarter;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.wm.Task;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;

/** Stands in for IInputManager and the dispatcher behind it. */
@Ignores({"registerInputDevicesChangedListener", "getInputDevice", "getVelocityTrackerStrategy"})
public final class InputService {
    private static final int WAIT_FOR_FINISH = 2;
    private static final long INJECTION_TIMEOUT_SECONDS = 30;
    private static final long FOCUS_TIMEOUT_MILLIS = 5000;
    private static final CompletableFuture<Void> CONSUMED = CompletableFuture.completedFuture(null);

    private final Scene scene;
    private final Permissions permissions;
    private final SystemKeys systemKeys;
    private final PowerService power;
    private volatile boolean blocked;

    public InputService(Scene scene, Permissions permissions, ActivityStarter starter, PowerService power) {
        this.scene = scene;
        this.permissions = permissions;
        this.power = power;
        systemKeys = new SystemKeys(scene, starter, power);
    }

    /** Some vendors refuse the shell's input until the owner turns a developer setting on. */
    public void setBlocked(boolean blocked) {
        this.blocked = blocked;
    }

    int[] getInputDeviceIds(Call call) {
        return new int[0];
    }

    @Also({"injectInputEventToTarget"})
    boolean injectInputEvent(Call call) throws InterruptedException, ExecutionException {
        if (!permissions.holds(call.caller.uid(), "INJECT_EVENTS") || blocked && call.caller.isProgram()) {
            throw new SecurityException("Injecting input events requires the caller (or the source of the"
                    + " instrumentation, if any) to have the INJECT_EVENTS permission.");
        }
        int mode = call.integer(0);
        if (mode < 0 || mode > WAIT_FOR_FINISH) throw new IllegalArgumentException("mode is invalid");
        CompletableFuture<Void> handled = dispatch(call.get(InputEvent.class));
        if (mode == 0) return true;
        if (handled == null) return false;
        try {
            if (mode == WAIT_FOR_FINISH) handled.get(INJECTION_TIMEOUT_SECONDS, TimeUnit.SECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    private CompletableFuture<Void> dispatch(InputEvent event) throws InterruptedException {
        synchronized (scene) {
            int id = event.getDisplayId();
            Screen screen = id >= 0 ? scene.screen(id) : event instanceof KeyEvent ? scene.topFocused : scene.main();
            if (screen == null) return null;
            if (screen.awake) power.userActivity(screen);
            CompletableFuture<Void> handled = event instanceof KeyEvent key
                    ? dispatchKey(screen, key)
                    : Touches.dispatch(scene, screen, (MotionEvent) event);
            record(screen, event, handled != null);
            return handled;
        }
    }

    private CompletableFuture<Void> dispatchKey(Screen screen, KeyEvent key) throws InterruptedException {
        if (systemKeys.consume(screen, key)) return CONSUMED;
        if (key.getAction() == KeyEvent.ACTION_DOWN && screen != scene.topFocused) {
            scene.raise(screen);
            scene.update();
        }
        // The dispatcher holds a key for an activity that is still starting.
        scene.await(
                FOCUS_TIMEOUT_MILLIS,
                () -> screen.focus != null || screen.tasks.stream().noneMatch(Task::isVisible));
        if (screen.focus == null) return null;
        KeyEvent copy = KeyEvent.changeFlags(key, key.getFlags() | KeyEvent.FLAG_FROM_SYSTEM);
        return InputChannels.send(screen.focus, copy);
    }

    private static void record(Screen screen, InputEvent event, boolean delivered) {
        if (event instanceof KeyEvent key) {
            screen.journal.add(
                    "input",
                    "type",
                    "key",
                    "action",
                    key.getAction() == KeyEvent.ACTION_DOWN ? "down" : "up",
                    "code",
                    key.getKeyCode(),
                    "meta",
                    key.getMetaState(),
                    "time",
                    key.getEventTime(),
                    "delivered",
                    delivered);
            return;
        }
        MotionEvent touch = (MotionEvent) event;
        String action = MotionEvent.actionToString(touch.getActionMasked());
        screen.journal.add(
                "input",
                "type",
                "touch",
                "action",
                action.replaceAll("ACTION_|\\(.*", "").toLowerCase(Locale.ROOT),
                "points",
                IntStream.range(0, touch.getPointerCount())
                        .mapToObj(finger -> List.of(touch.getX(finger), touch.getY(finger)))
                        .toList(),
                "time",
                touch.getEventTime(),
                "delivered",
                delivered);
    }
}
