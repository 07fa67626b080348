package dev.offstage.sim.commands;

import android.graphics.Bitmap;
import android.hardware.display.DisplayManagerGlobal;
import android.view.DisplayInfo;
import dev.offstage.sim.Phone;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** `wm size|density` and `screencap`. Here -d always takes a logical display id. */
record ScreenCommands(Phone phone) {
    int wm(Call call) throws IOException {
        String command = call.next();
        DisplayInfo info = DisplayManagerGlobal.getInstance().getDisplayInfo(display(call));
        if (info == null || call.hasNext()) {
            throw new CommandError("the simulator only reports the size or density of a display that exists");
        }
        return switch (command) {
            case "size" -> call.println("Physical size: " + info.getNaturalWidth() + "x" + info.getNaturalHeight());
            case "density" -> call.println("Physical density: " + info.logicalDensityDpi);
            default -> throw CommandError.unknown(command);
        };
    }

    int screencap(Call call) throws IOException {
        Bitmap picture = phone.capture(display(call));
        if (picture == null) {
            throw new CommandError("Capturing failed.");
        }
        call.flags("p");
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        picture.compress(Bitmap.CompressFormat.PNG, 100, png);
        if (!call.hasNext()) {
            png.writeTo(call.stdio.out());
            return 0;
        }
        try (OutputStream file = call.files.write(call.path(call.next()), false)) {
            png.writeTo(file);
        }
        return 0;
    }

    static int display(Call call) {
        return Integer.parseInt(call.option("-d", "0"));
    }
}
