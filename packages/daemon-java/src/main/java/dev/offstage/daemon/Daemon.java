package dev.offstage.daemon;

import android.content.Context;
import android.os.Build;
import android.os.Handler;
import android.os.Process;
import android.view.Display;
import android.view.KeyEvent;
import dev.offstage.daemon.android.Packages;
import dev.offstage.daemon.android.StatusBar;
import dev.offstage.daemon.android.Windows;
import dev.offstage.daemon.apps.Apps;
import dev.offstage.daemon.apps.Crashes;
import dev.offstage.daemon.apps.TaskKeeper;
import dev.offstage.daemon.companion.Bridge;
import dev.offstage.daemon.input.Clipboard;
import dev.offstage.daemon.input.Gesture;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Link;
import dev.offstage.daemon.link.Request;
import dev.offstage.daemon.undo.Tweaks;
import java.io.EOFException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.json.JSONObject;

/** The operations, as the gateway's phone/link/protocol.ts types them, and the daemon's life from hello to clean-up. */
final class Daemon {
    private final Link link;
    private final Stations stations;
    private final TaskKeeper tasks;
    private final Apps apps;
    private final Tweaks tweaks;
    private final Clipboard clipboard;
    private final Dispatcher dispatcher;
    private final ExecutorService tweakThread = Executors.newSingleThreadExecutor();

    Daemon(Context context, Link link, Handler frames, Handler taskEvents, long automationIdleMillis) {
        this.link = link;
        Packages packages = new Packages(context);
        tasks = new TaskKeeper(link, taskEvents, packages);
        tweaks = new Tweaks(packages);
        stations = new Stations(context, link, frames, tasks, tweaks, automationIdleMillis);
        apps = new Apps(packages);
        clipboard = new Clipboard(context);
        dispatcher = new Dispatcher(link, stations);
        addDisplayOperations();
        addInputOperations();
        addConsoleOperations();
        addPhoneOperations();
        addCompanionOperations(new Bridge(context, link));
    }

    /** Returns when the gateway is gone. */
    void serve() throws Exception {
        recover(stations.get(Display.DEFAULT_DISPLAY).fingers::recover);
        JSONObject hello = Json.of("pid", Process.myPid(), "uid", Process.myUid(), "sdk", Build.VERSION.SDK_INT);
        recover(() -> hello.put("followsKill", tweaks.recover()));
        link.emit("hello", hello);
        try {
            while (true) {
                dispatcher.dispatch(link.receive());
            }
        } catch (EOFException gatewayGone) {
            System.err.println("The gateway is gone");
        }
    }

    void cleanUp() throws Exception {
        dispatcher.cancel(request -> true);
        // Apps are closed before they get their sound back.
        stations.releaseAll();
        tweakThread.shutdown();
        if (!tweakThread.awaitTermination(2, TimeUnit.SECONDS)) {
            System.err.println("A setting is still being changed");
        }
        tweaks.restoreAll();
    }

    private interface Recovery {
        void run() throws Exception;
    }

    private static void recover(Recovery recovery) {
        try {
            recovery.run();
        } catch (Exception e) {
            System.err.println("Could not undo what an earlier daemon left: " + e);
        }
    }

    private void addDisplayOperations() {
        dispatcher.onPhone("create", dispatcher.anyThread, stations::create);
        dispatcher.onPhone("release", dispatcher.anyThread, request -> {
            int displayId = Dispatcher.displayOf(request);
            dispatcher.cancel(other -> other.id != request.id && Dispatcher.displayOf(other) == displayId);
            stations.release(displayId);
            return tasks.list();
        });
        dispatcher.onDisplay(
                "describe", station -> dispatcher.anyThread, (request, station) -> station.screen.describe());
        dispatcher.onDisplay("frame", station -> station.frames, (request, station) -> station.screen.capture(request));
        dispatcher.onDisplay(
                "tree",
                station -> station.reads,
                (request, station) -> station.tree.read(request, dispatcher.anyThread));
        dispatcher.onDisplay(
                "wait",
                station -> dispatcher.anyThread,
                (request, station) -> station.screen.pulse.await(
                        request.args.optLong("frames", Long.MAX_VALUE),
                        request.args.optLong("events", Long.MAX_VALUE),
                        request.args.getLong("millis")));
    }

    private void addInputOperations() {
        onInput(
                "touch",
                (request, station) -> new Gesture(request, station.screen.requireUsable(), station.fingers).play());
        onInput("key", (request, station) -> {
            // A key is what wakes the main screen.
            if (station.screen.id() != 0) {
                station.screen.requireUsable();
            }
            station.keys.press(request.args.getInt("code"), request.args.getInt("meta"));
        });
        onInput("paste", (request, station) -> {
            station.screen.requireUsable();
            clipboard.lend(request.args.getString("text"), () -> {
                request.requireWanted();
                station.keys.press(KeyEvent.KEYCODE_PASTE, 0);
            });
        });
        onInput("launch", (request, station) -> {
            station.screen.requireUsable();
            // Whatever exists before the launch is the owner's.
            tasks.list();
            station.tree.connectEarly();
            apps.start(request, station.screen.id());
        });
        dispatcher.onDisplay("edit", station -> station.input, (request, station) -> station.tree.edit(request));
    }

    private void addConsoleOperations() {
        onInput("finger", (request, station) -> {
            if (station.fingers.count() == 0) {
                station.screen.requireUsable();
            }
            station.pointer.touch(request.args);
        });
        dispatcher.onDisplay("liftFingers", station -> station.input, (request, station) -> {
            station.fingers.cancel();
            return Json.of();
        });
        onInput("wheel", (request, station) -> {
            station.screen.requireUsable();
            station.pointer.scroll(request.args);
        });
        onInput("rotate", (request, station) -> {
            if (request.args.has("rotation")) {
                station.screen.requireUsable();
                station.rotation.turnTo(request.args.getInt("rotation"));
            } else {
                station.rotation.restore();
            }
        });
        onInput("shade", (request, station) -> {
            station.screen.requireUsable();
            StatusBar.show(request.args.getString("panel"));
        });
        onInput("lock", (request, station) -> {
            // Sleep alone leaves the phone unlocked for the owner's grace period.
            Windows.lock();
            station.keys.press(KeyEvent.KEYCODE_SLEEP, 0);
        });
    }

    private void addPhoneOperations() {
        dispatcher.onPhone("crash", dispatcher.anyThread, request -> Crashes.newest(request.args));
        dispatcher.onPhone("ping", Runnable::run, request -> null);
        dispatcher.onPhone("apps", dispatcher.anyThread, request -> apps.list(request.args));
        dispatcher.onPhone("resolve", dispatcher.anyThread, request -> apps.resolve(request.args));
        dispatcher.onPhone("tasks", dispatcher.anyThread, request -> tasks.list());
        dispatcher.onPhone(
                "move",
                dispatcher.anyThread,
                request -> tasks.move(
                        request.args.getInt("task"),
                        stations.get(request.args.getInt("to")).screen.id(),
                        request.args.optBoolean("ours")));
        dispatcher.onPhone("clipboard", dispatcher.anyThread, request -> {
            if (request.args.has("text")) {
                clipboard.write(request.args.getString("text"));
            }
            return Json.of("text", clipboard.read());
        });
        dispatcher.onPhone(
                "mute", tweakThread, request -> Json.of("loud", tweaks.muteOnly(request.args.getJSONArray("apps"))));
        dispatcher.onPhone("tryMuting", tweakThread, request -> Json.of("works", tweaks.tryMuting()));
        dispatcher.onPhone("enableService", tweakThread, request -> {
            tweaks.enableService(request.args.optString("service", null));
            return null;
        });
    }

    private void addCompanionOperations(Bridge bridge) {
        // One thread, so that messages stay in order.
        ExecutorService thread = Executors.newSingleThreadExecutor();
        dispatcher.onPhone("companionFind", thread, request -> bridge.find());
        dispatcher.onPhone("companionWake", thread, request -> {
            bridge.wake(request.args.getInt("uid"));
            return null;
        });
        dispatcher.onPhone(
                "companionSend", thread, request -> Json.of("sent", bridge.send(request.args.getString("text"))));
    }

    private interface Input {
        void perform(Request request, Station station) throws Exception;
    }

    /** Answers with the pulse from just before the input, so that any later count is a reaction. */
    private void onInput(String name, Input input) {
        dispatcher.onDisplay(name, station -> station.input, (request, station) -> {
            station.tree.stayConnected();
            request.requireWanted();
            JSONObject before = station.screen.pulse.read();
            input.perform(request, station);
            return Json.of("pulse", before);
        });
    }
}
