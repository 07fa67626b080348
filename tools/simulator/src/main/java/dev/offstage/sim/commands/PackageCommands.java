package dev.offstage.sim.commands;

import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import dev.offstage.sim.Phone;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** `pm list packages`, `path`, `install`, `uninstall`, `clear`, `grant` and `revoke`. */
record PackageCommands(Phone phone, Installer installer) implements CommandTable.Command {
    @Override
    public int run(Call call) throws IOException {
        String command = call.next();
        call.option("--user", null);
        return switch (command) {
            case "list" -> list(call);
            case "path" -> path(call);
            case "install" -> install(call);
            case "uninstall" ->
                phone.uninstall(call.next())
                        ? call.println("Success")
                        : call.fail(1, "Failure [DELETE_FAILED_INTERNAL_ERROR]");
            case "clear" -> {
                phone.clearData(application(phone, call.next()).packageName);
                yield call.println("Success");
            }
            case "grant", "revoke" -> {
                phone.setPermission(call.next(), call.next(), command.equals("grant"));
                yield 0;
            }
            default -> throw CommandError.unknown(command);
        };
    }

    static ApplicationInfo application(Phone phone, String packageName) {
        try {
            return phone.context().getPackageManager().getApplicationInfo(packageName, 0);
        } catch (PackageManager.NameNotFoundException e) {
            throw new CommandError("Unknown package: " + packageName);
        }
    }

    private int list(Call call) throws IOException {
        if (!call.take("packages")) {
            throw CommandError.unknown("list " + call.next());
        }
        String flags = call.flags("3sU");
        String filter = call.restOr("").get(0);
        for (ApplicationInfo app : phone.context().getPackageManager().getInstalledApplications(0)) {
            if (app.packageName.contains(filter) && !flags.contains(app.isSystemApp() ? "3" : "s")) {
                call.println("package:" + app.packageName + (flags.contains("U") ? " uid:" + app.uid : ""));
            }
        }
        return 0;
    }

    private int path(Call call) throws IOException {
        ApplicationInfo app = application(phone, call.next());
        if (app.sourceDir == null) {
            throw new CommandError("The simulator has no APK for " + app.packageName);
        }
        String path = "/data/app/" + app.packageName + "/base.apk";
        call.files.provide(path, Files.readAllBytes(Path.of(app.sourceDir)));
        return call.println("package:" + path);
    }

    private int install(Call call) throws IOException {
        String streamed = call.option("-S", null);
        call.flags("dgrt");
        List<String> file = call.restOr("-");
        byte[] apk = streamed == null ? call.read(file.get(0)) : call.stdio.in().readNBytes(Integer.parseInt(streamed));
        try {
            installer.install(apk);
        } catch (IOException | RuntimeException invalid) {
            return call.fail(1, "Failure [" + invalid.getMessage() + "]");
        }
        return call.println("Success");
    }
}
