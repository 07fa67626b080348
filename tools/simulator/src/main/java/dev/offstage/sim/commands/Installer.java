package dev.offstage.sim.commands;

import dev.offstage.sim.Phone;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.process.Kernel;
import dev.offstage.sim.process.Vm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Installs APKs. An app's code runs like a program's, so that its System.exit ends the app and not the phone. */
public record Installer(Phone phone, Kernel kernel) {
    public void install(Path apk) throws IOException {
        phone.install(apk, () -> new Vm(kernel.adopt(AndroidProcess.current()), List.of(apk)).loader());
    }

    /** An app reads its APK for as long as it runs, so one that arrives through adb is kept. */
    void install(byte[] content) throws IOException {
        install(Files.write(Files.createTempFile(kernel.files.home, null, ".apk"), content));
    }
}
