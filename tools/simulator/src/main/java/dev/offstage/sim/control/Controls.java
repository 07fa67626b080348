package dev.offstage.sim.control;

import android.app.PendingIntent;
import android.content.ClipData;
import android.os.UserHandle;
import dev.offstage.sim.boot.SystemServer;
import dev.offstage.sim.pm.InstalledApp;
import dev.offstage.sim.pm.UserService;
import dev.offstage.sim.wm.Scene;
import dev.offstage.sim.wm.Screen;
import dev.offstage.sim.xposed.Xposed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The shell command {@code sim}: what a test does to the phone that no adb command could. */
public final class Controls {
    private final SystemServer system;
    private final Scene scene;
    private final List<Control> controls = new ArrayList<>();

    /** @param usage its words: a capitalised one is any value, and "a|b" is a choice */
    private record Control(String usage, String help, Function<List<String>, String> action) {
        boolean matches(List<String> words) {
            String[] expected = usage.split(" ");
            return words.size() == expected.length
                    && IntStream.range(0, expected.length)
                            .allMatch(i -> expected[i].matches("[A-Z]+")
                                    || words.get(i).matches(expected[i]));
        }
    }

    public Controls(SystemServer system) {
        this.system = system;
        scene = system.scene;
        controls.add(new Control("help", "List the controls", words -> help()));
        controls.add(new Control("record", "Print the phone's state and history as JSON", words -> record()));
        controls.add(new Control("glance", "List the main screen's texts as JSON", words -> Glance.json(scene)));
        controls.add(new Control(
                "key CODE",
                "Press a hardware key, for the hooks",
                words -> Xposed.press(Integer.parseInt(words.get(1)))));
        add("xposed PACKAGE", "Load the app's hooks, as LSPosed does at boot", words -> Xposed.load(app(words)));
        add("forget", "Empty the record's history", words -> forget());
        add(
                "screen on|off",
                "Press the power button; off also locks",
                words -> system.power.setAwake(scene.main(), isOn(words)));
        add("lock", "Show the keyguard", words -> setLocked(true));
        add("unlock", "Turn the main screen on and dismiss the keyguard", words -> setLocked(false));
        add(
                "sleep DISPLAY",
                "Put that display's power group to sleep",
                words -> system.power.setAwake(screen(words), false));
        add("wake DISPLAY", "Wake that display's power group", words -> system.power.setAwake(screen(words), true));
        add(
                "locked-timeout MILLIS",
                "Set the idle time after which a locked phone's groups sleep (10000)",
                words -> system.power.setLockedTimeout(Long.parseLong(words.get(1))));
        add(
                "hang PACKAGE on|off",
                "Block the app's main thread",
                words -> system.apps.hang(app(words).name(), isOn(words)));
        add(
                "mute-events PACKAGE on|off",
                "Drop the app's accessibility events",
                words -> system.accessibility.setMuted(app(words).name(), isOn(words)));
        add(
                "play PACKAGE on|off",
                "Start or pause the app's background playback",
                words -> system.audio.setPlaying(app(words).info.uid, isOn(words)));
        add(
                "work-profile PACKAGE",
                "Install the app for the work profile, user 10, too",
                words -> app(words).users.add(UserService.WORK_PROFILE));
        add(
                "injection on|off",
                "Flip the vendor's setting that lets the shell inject input",
                words -> system.input.setBlocked(!isOn(words)));
        add(
                "clipboard TEXT",
                "Copy a text as the owner",
                words -> system.clipboard.set(ClipData.newPlainText("", words.get(1))));
        add(
                "kill PACKAGE",
                "End the app's process, as the low-memory killer does",
                words -> system.apps.kill(app(words).name()));
        add(
                "anr PACKAGE",
                "Report the app as not responding, with its threads as they are",
                words -> system.apps.named(app(words).name()).forEach(app -> system.dropBox.addAnr(app.process)));
        add(
                "freeze PACKAGE",
                "Hold one-way calls to the app until something starts in it",
                words -> system.apps.freeze(app(words).name()));
        add(
                "notification tap PACKAGE TITLE",
                "Tap a notification",
                words -> send(system.notifications.tap(words.get(2), words.get(3))));
        add(
                "notification action PACKAGE LABEL",
                "Press a notification's button",
                words -> send(system.notifications.action(words.get(2), words.get(3))));
        controls.add(new Control(
                "webview navigate PACKAGE URL",
                "Follow a link in the app's WebView",
                words -> system.webViews.navigate(words.get(2), words.get(3)) + "\n"));
        for (String usage : List.of("webview call PACKAGE METHOD", "webview call PACKAGE METHOD ARGUMENT")) {
            controls.add(new Control(
                    usage,
                    "Call the app from its page's script",
                    words -> system.webViews.call(words.get(2), words.get(3), words.subList(4, words.size())) + "\n"));
        }
    }

    public String run(List<String> words) {
        Control control = controls.stream()
                .filter(candidate -> candidate.matches(words))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no control \"" + String.join(" ", words) + "\". These exist:\n" + help()));
        return control.action.apply(words);
    }

    private void add(String usage, String help, Consumer<List<String>> action) {
        controls.add(new Control(usage, help, words -> {
            synchronized (scene) {
                action.accept(words);
            }
            return "";
        }));
    }

    private String record() {
        synchronized (scene) {
            return PhoneRecord.json(system);
        }
    }

    private void send(PendingIntent intent) {
        if (intent != null) system.pendingIntents.send(intent.getTarget(), null, true);
    }

    private String help() {
        return controls.stream()
                .map(control -> "sim %-38s %s\n".formatted(control.usage, control.help))
                .collect(Collectors.joining());
    }

    private void setLocked(boolean locked) {
        scene.locked = locked;
        system.power.setAwake(scene.main(), true);
    }

    private void forget() {
        system.journal.clear();
        scene.releasedScreens.clear();
        scene.screens.forEach(screen -> screen.journal.clear());
    }

    private Screen screen(List<String> words) {
        Screen screen = scene.screen(Integer.parseInt(words.get(1)));
        if (screen == null) throw new IllegalArgumentException("There is no display " + words.get(1) + ".");
        return screen;
    }

    private InstalledApp app(List<String> words) {
        InstalledApp app = system.packages.find(words.get(1), UserHandle.USER_SYSTEM);
        if (app == null) throw new IllegalArgumentException("There is no package " + words.get(1) + ".");
        return app;
    }

    private static boolean isOn(List<String> words) {
        return words.get(words.size() - 1).equals("on");
    }
}
