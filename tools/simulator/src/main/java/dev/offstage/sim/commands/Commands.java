package dev.offstage.sim.commands;

import dev.offstage.sim.Phone;
import dev.offstage.sim.shell.CommandTable;
import java.util.List;
import java.util.Map;

/** Everything that the phone's shell can run. */
public final class Commands {
    private static final Map<String, String> SERVICES =
            Map.of("package", "pm", "activity", "am", "window", "wm", "appops", "appops", "settings", "settings");

    private Commands() {}

    public static void addTo(CommandTable table, Phone phone, Properties properties, Installer installer) {
        FileCommands.addTo(table);
        TextCommands.addTo(table);
        ProcessCommands.addTo(table);
        addServices(table, phone, installer);
        LogCommand.addTo(table);
        DumpCommands.addTo(table, phone);
        table.add("getprop", properties::getprop);
        table.add("setprop", properties::setprop);
        AppProcess appProcess = new AppProcess();
        table.add("app_process", appProcess);
        table.add("sim", new SimCommand(phone, appProcess));
        // As on a debug build, where `su UID COMMAND` is open to the shell.
        if (properties.get("ro.debuggable").equals("1")) {
            table.add("su", call -> {
                call.program.process.setUid(call.take("root") ? 0 : call.nextInt());
                return ProcessCommands.runRest(call);
            });
        }
    }

    private static void addServices(CommandTable table, Phone phone, Installer installer) {
        table.add("am", new ActivityCommands(phone));
        table.add("monkey", new ActivityCommands(phone)::monkey);
        table.add("pm", new PackageCommands(phone, installer));
        table.add("settings", new SettingCommands(phone)::settings);
        table.add("appops", new SettingCommands(phone)::appops);
        table.add("wm", new ScreenCommands(phone)::wm);
        table.add("screencap", new ScreenCommands(phone)::screencap);
        table.add("uiautomator", new UiAutomatorCommand());
        table.add("input", call -> new InputCommand(phone, ScreenCommands.display(call)).run(call));
        table.add("cmd", call -> {
            String service = call.next();
            if (!SERVICES.containsKey(service)) {
                return call.fail(20, "cmd: Can't find service: " + service);
            }
            List<String> command = call.rest();
            command.add(0, SERVICES.get(service));
            return call.program.become(command);
        });
    }
}
