package dev.offstage.sim.commands;

import android.app.UiAutomation;
import android.app.UiAutomationConnection;
import android.os.ParcelFileDescriptor;
import android.view.Display;
import dev.offstage.sim.Phone;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.process.Program;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The two things that UiAutomation does as the shell would: run a command, and capture the main screen. */
public final class AutomationHooks {
    private AutomationHooks() {}

    public static void install(Phone phone) {
        // Android's own code passes the command to Runtime.exec, which here would run it on the host.
        Hooks.on(
                UiAutomationConnection.class,
                "executeShellCommand executeShellCommandWithStderr executeShellCommandArrayWithStderr",
                AutomationHooks::execute);
        // The picture would come in a hardware buffer, which Robolectric cannot fill.
        Hooks.on(UiAutomation.class, "takeScreenshot", call -> {
            Reflect.call(call.self, "throwIfNotConnectedLocked");
            return phone.capture(Display.DEFAULT_DISPLAY);
        });
    }

    /** Robolectric's pipes are files, so the whole output has to be there before the caller reads. */
    private static Object execute(Call call) throws IOException {
        String[] words = call.get(String[].class);
        Process command = Program.current()
                .exec(List.of(words != null ? words : call.string(0).trim().split("\\s+")));
        command.getOutputStream().close();
        try (OutputStream sink = new ParcelFileDescriptor.AutoCloseOutputStream(call.get(ParcelFileDescriptor.class))) {
            command.getInputStream().transferTo(sink);
        }
        return null;
    }
}
