package dev.offstage.sim.commands;

import dev.offstage.sim.Phone;
import dev.offstage.sim.process.DexLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Installs APKs. An app reads its APK for as long as it runs, so one that arrives by adb is kept in {@code folder}. */
public record Installer(Phone phone, Path folder) {
    public void install(Path apk) throws IOException {
        phone.install(apk, () -> new DexLoader(List.of(apk), Phone.class.getClassLoader()));
    }

    void install(byte[] content) throws IOException {
        install(Files.write(Files.createTempFile(Files.createDirectories(folder), null, ".apk"), content));
    }
}
