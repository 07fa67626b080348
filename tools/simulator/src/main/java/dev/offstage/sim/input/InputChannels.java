package dev.offstage.sim.input;

import android.view.InputEvent;
import android.view.InputEventReceiver;
import android.view.MotionEvent;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.wm.Window;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The natives under input: a window's channel, and the display of a MotionEvent, which Robolectric drops. */
public final class InputChannels {
    private static final Map<Object, Integer> DISPLAYS = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Object, CompletableFuture<Void>> UNFINISHED = new ConcurrentHashMap<>();

    private InputChannels() {}

    public static void install() {
        Hooks.on(MotionEvent.class, "setDisplayId", call -> DISPLAYS.put(call.self, call.integer(0)));
        Hooks.on(MotionEvent.class, "getDisplayId", call -> DISPLAYS.get(call.self));
        Hooks.on(MotionEvent.class, "recycle", call -> {
            DISPLAYS.remove(call.self);
            return call.proceed();
        });
        Hooks.on(InputEventReceiver.class, "finishInputEvent", call -> {
            CompletableFuture<Void> finished = UNFINISHED.remove(call.arguments[0]);
            if (finished != null) finished.complete(null);
            return null;
        });
    }

    /** Hands the event to the window's input pipeline. The future completes when the window is done with it, or gone. */
    static CompletableFuture<Void> send(Window window, InputEvent event) {
        CompletableFuture<Void> finished = new CompletableFuture<>();

        Set<CompletableFuture<Void>> waiting = window.owner.singleton(InputChannels.class, () -> {
            Set<CompletableFuture<Void>> all = ConcurrentHashMap.newKeySet();
            window.owner.onDeath(() -> all.forEach(each -> each.complete(null)));
            return all;
        });
        waiting.add(finished);
        finished.thenRun(() -> waiting.remove(finished));
        if (!window.owner.isAlive()) finished.complete(null);

        boolean posted = window.post(root -> {
            Object receiver = Reflect.get(root, "mInputEventReceiver");
            if (receiver == null) {
                finished.complete(null);
                return;
            }
            UNFINISHED.put(event, finished);
            Reflect.call(receiver, "onInputEvent", event);
        });
        if (!posted) finished.complete(null);
        return finished;
    }
}
