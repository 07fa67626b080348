package dev.offstage.sim.commands;

import android.app.ActivityManager;
import android.content.ComponentName;
import android.content.Intent;
import android.net.Uri;
import dev.offstage.sim.Phone;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;

/** `am start`, `am start-foreground-service` and `am force-stop`, and monkey's way of opening an app. */
record ActivityCommands(Phone phone) implements CommandTable.Command {
    private static final int LAUNCH_TIMEOUT_MS = 60_000;
    private static final int MONKEY_ABORTED = 252;

    @Override
    public int run(Call call) throws IOException, InterruptedException {
        String command = call.next();
        int user = Integer.parseInt(call.option("--user", "0").replace("current", "0"));
        return switch (command) {
            case "start", "start-activity" -> start(call, user);
            case "start-foreground-service" ->
                phone.context().startForegroundService(intent(call)) == null
                        ? call.fail(1, "Error: Not found; no service started.")
                        : 0;
            case "force-stop" -> {
                phone.forceStop(call.next());
                yield 0;
            }
            default -> throw CommandError.unknown(command);
        };
    }

    /** `monkey -p PACKAGE -c android.intent.category.LAUNCHER 1` */
    int monkey(Call call) throws IOException {
        Intent intent = phone.context().getPackageManager().getLaunchIntentForPackage(call.option("-p", ""));
        if (intent == null) {
            return call.fail(MONKEY_ABORTED, "** No activities found to run, monkey aborted.");
        }
        phone.startActivity(intent.addFlags(Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED), -1, 0);
        return call.println("Events injected: 1");
    }

    private int start(Call call, int user) throws IOException, InterruptedException {
        int display = Integer.parseInt(call.option("--display", "-1"));
        boolean waits = call.flag("-W");
        Intent intent = intent(call).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
        call.println("Starting: " + intent);
        int result = phone.startActivity(intent, display, user);
        if (waits && result >= 0) {
            phone.awaitDrawn(LAUNCH_TIMEOUT_MS);
        }
        return switch (result) {
            case ActivityManager.START_CLASS_NOT_FOUND ->
                call.fail(1, "Error: Activity class " + intent.getComponent().toShortString() + " does not exist.");
            case ActivityManager.START_INTENT_NOT_RESOLVED ->
                call.fail(1, "Error: Activity not started, unable to resolve " + intent);
            default -> result < 0 ? call.fail(1, "Error: Activity not started, unknown error code " + result) : 0;
        };
    }

    private static Intent intent(Call call) {
        Intent intent = new Intent();
        while (call.hasNext()) {
            String word = call.next();
            switch (word) {
                case "-a" -> intent.setAction(call.next());
                case "-c" -> intent.addCategory(call.next());
                case "-d" -> intent.setDataAndType(Uri.parse(call.next()), intent.getType());
                case "-t" -> intent.setDataAndType(intent.getData(), call.next());
                case "-f" -> intent.addFlags(Integer.decode(call.next()));
                case "-n" -> intent.setComponent(ComponentName.unflattenFromString(call.next()));
                case "-p" -> intent.setPackage(call.next());
                case "-e", "--es" -> intent.putExtra(call.next(), call.next());
                case "--ei" -> intent.putExtra(call.next(), call.nextInt());
                case "--ez" -> intent.putExtra(call.next(), Boolean.parseBoolean(call.next()));
                default -> target(intent, word);
            }
        }
        return intent;
    }

    private static void target(Intent intent, String word) {
        if (word.startsWith("-")) {
            throw new CommandError("Unknown option: " + word);
        }
        if (word.contains(":")) {
            intent.setData(Uri.parse(word))
                    .setAction(intent.getAction() == null ? Intent.ACTION_VIEW : intent.getAction());
            return;
        }
        intent.setAction(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER);
        intent.setComponent(ComponentName.unflattenFromString(word)).setPackage(word.contains("/") ? null : word);
    }
}
