package dev.offstage.daemon;

import dev.offstage.daemon.android.Injector;
import dev.offstage.daemon.display.Rotation;
import dev.offstage.daemon.display.Screen;
import dev.offstage.daemon.input.Fingers;
import dev.offstage.daemon.input.Keys;
import dev.offstage.daemon.input.Pointer;
import dev.offstage.daemon.tree.Automation;
import dev.offstage.daemon.tree.Tree;
import dev.offstage.daemon.undo.Tweaks;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** A display with its own tools and threads, so that a slow call holds up no other display. */
final class Station {
    final Screen screen;
    final Tree tree;
    final Fingers fingers;
    final Keys keys;
    final Pointer pointer;
    final Rotation rotation;
    final ExecutorService input = Executors.newSingleThreadExecutor();
    final ExecutorService reads = Executors.newSingleThreadExecutor();
    final ExecutorService frames = Executors.newSingleThreadExecutor();

    Station(Screen screen, Injector injector, Automation automation, Tweaks tweaks) {
        this.screen = screen;
        tree = new Tree(screen, automation);
        fingers = new Fingers(injector, screen.id());
        keys = new Keys(injector, screen.id());
        pointer = new Pointer(fingers, injector, screen.id());
        rotation = new Rotation(screen, tweaks);
    }

    /** Call after cancelling the display's requests. Returns once the fingers are up, unless an app is hung. */
    void stopWork() throws InterruptedException {
        input.execute(fingers::cancel);
        input.shutdown();
        reads.shutdown();
        frames.shutdown();
        if (!input.awaitTermination(500, TimeUnit.MILLISECONDS)) {
            System.err.println("Display " + screen.id() + " is still waiting for an app to take its input");
        }
    }
}
