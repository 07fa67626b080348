package dev.offstage.sim.commands;

import android.app.AppOpsManager;
import dev.offstage.sim.Phone;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import java.io.IOException;
import java.util.List;

/** `settings get|put|delete TABLE NAME` and `appops get|set PACKAGE OP`. */
record SettingCommands(Phone phone) {
    int settings(Call call) throws IOException {
        call.option("--user", null);
        String command = call.next();
        String table = call.next();
        if (!List.of("system", "secure", "global").contains(table)) {
            throw new CommandError("Invalid namespace '" + table + "'");
        }
        switch (command) {
            case "get" -> call.println(phone.setting(table, call.next()));
            case "put" -> phone.putSetting(table, call.next(), call.next());
            case "delete" -> phone.putSetting(table, call.next(), null);
            default -> throw CommandError.unknown(command);
        }
        return 0;
    }

    int appops(Call call) throws IOException {
        call.option("--user", null);
        String command = call.next();
        String packageName = call.next();
        int uid = PackageCommands.application(phone, packageName).uid;
        String name = call.next();
        int op = name.startsWith("android:") ? AppOpsManager.strOpToOp(name) : AppOpsManager.strDebugOpToOp(name);
        AppOpsManager appOps = phone.context().getSystemService(AppOpsManager.class);
        List<String> modes = List.of(AppOpsManager.MODE_NAMES);
        switch (command) {
            case "get" ->
                call.println(
                        AppOpsManager.opToName(op) + ": " + modes.get(appOps.checkOpNoThrow(op, uid, packageName)));
            case "set" -> {
                String mode = call.next();
                if (!modes.contains(mode)) {
                    throw new CommandError("Mode " + mode + " is not valid");
                }
                appOps.setMode(op, uid, packageName, modes.indexOf(mode));
            }
            default -> throw CommandError.unknown(command);
        }
        return 0;
    }
}
