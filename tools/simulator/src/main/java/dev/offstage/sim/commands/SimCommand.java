package dev.offstage.sim.commands;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.offstage.sim.Phone;
import dev.offstage.sim.process.Kernel;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.util.List;

/** `sim WORDS...`: the controls and the record that tests use. No phone has this command. */
record SimCommand(Phone phone, AppProcess appProcess) implements CommandTable.Command {
    private static final Gson JSON = new GsonBuilder().serializeNulls().create();
    private static final String HELP = "noise [TEXT]: app_process prints TEXT on stdout before each program starts";

    @Override
    public int run(Call call) throws IOException {
        Kernel kernel = call.program.kernel;
        kernel.forget(call.program);
        if (call.take("noise")) {
            appProcess.noise = String.join(" ", call.rest());
            return 0;
        }
        List<String> words = call.restOr("help");
        String output = phone.control(words);
        if (words.equals(List.of("record"))) {
            JsonObject record = JSON.fromJson(output, JsonObject.class);
            record.add("processes", JSON.toJsonTree(kernel.record()));
            output = JSON.toJson(record);
        } else if (words.equals(List.of("help"))) {
            output = output.stripTrailing() + "\n" + HELP;
        }
        return output.isEmpty() ? 0 : call.println(output.stripTrailing());
    }
}
