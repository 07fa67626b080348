package dev.offstage.sim;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.offstage.sim.adb.Adbd;
import dev.offstage.sim.commands.AutomationHooks;
import dev.offstage.sim.commands.Commands;
import dev.offstage.sim.commands.Installer;
import dev.offstage.sim.commands.Properties;
import dev.offstage.sim.files.PhoneFiles;
import dev.offstage.sim.process.Kernel;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Puts the booted phone on adb. The launcher passes its settings as the JVM's `sim.*` properties. */
public final class Device {
    private static final int HOME_TIMEOUT_MS = 120_000;
    private static final String PROPERTY_PREFIX = "sim.prop.";

    private Device() {}

    public static void start(Phone phone, Options options) throws IOException, InterruptedException {
        new Thread(() -> followLauncher(options.home), "launcher").start();
        Properties properties = properties();
        CommandTable commands = new CommandTable();
        Kernel kernel = new Kernel(new PhoneFiles(options.home), commands);
        Installer installer = new Installer(phone, kernel);
        Commands.addTo(commands, phone, properties, installer);
        AutomationHooks.install(phone);
        for (Path apk : options.apks) {
            try {
                installer.install(apk);
            } catch (IOException | RuntimeException e) {
                refuse("Cannot install " + apk + ": " + e);
            }
        }
        if (!phone.awaitDrawn(HOME_TIMEOUT_MS)) {
            refuse("The home screen did not appear.");
        }
        Adbd.State state = Adbd.State.valueOf(System.getProperty("sim.adb").toUpperCase(Locale.ROOT));
        try {
            Adbd adbd = new Adbd(options.port, kernel, properties::get, state);
            System.out.println("ready on 127.0.0.1:" + adbd.port());
            adbd.serve();
        } catch (BindException e) {
            refuse("Cannot listen on port " + options.port + ": " + e.getMessage() + ". Choose another with --port.");
        }
    }

    private static Properties properties() {
        Properties properties = new Properties();
        Map.of(
                        "ro.serialno",
                                "SIM"
                                        + UUID.randomUUID()
                                                .toString()
                                                .substring(0, 8)
                                                .toUpperCase(Locale.ROOT),
                        "ro.product.model", "Offstage Simulator",
                        "ro.product.name", "offstage_simulator",
                        "ro.product.device", "simulator",
                        "ro.debuggable", "0",
                        "sys.boot_completed", "1")
                .forEach(properties::set);
        for (String key : System.getProperties().stringPropertyNames()) {
            if (key.startsWith(PROPERTY_PREFIX)) {
                properties.set(key.substring(PROPERTY_PREFIX.length()), System.getProperty(key));
            }
        }
        return properties;
    }

    /** The launcher holds our standard input open, so its end means that the launcher is gone, however it died. */
    private static void followLauncher(Path home) {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            e.printStackTrace();
        }
        Runtime.getRuntime().halt(0);
    }

    private static void refuse(String message) {
        System.err.println(message);
        Runtime.getRuntime().halt(1);
    }
}
