package dev.offstage.sim.commands;

import android.os.Build;
import android.util.Log;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.process.Vm;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** `CLASSPATH=JAR app_process [VM OPTIONS] FOLDER [--nice-name=NAME] CLASS [ARGUMENTS]` */
final class AppProcess implements CommandTable.Command {
    private static final Set<Integer> MAY_LOAD_WRITABLE_DEX = Set.of(0, 1000, Program.SHELL_UID);

    /** What a vendor's runtime prints on stdout before the program starts. */
    volatile String noise = "";

    @Override
    public int run(Call call) throws Exception {
        String classPath = call.program.environment.getOrDefault("CLASSPATH", "");
        for (String option = call.next(); option.startsWith("-"); option = call.next()) {
            classPath = option.startsWith("-Djava.class.path=") ? option.split("=", 2)[1] : classPath;
        }
        String mainClass = call.next();
        while (mainClass.startsWith("--")) {
            mainClass = call.next();
        }
        call.print(noise);
        try {
            return load(call, classPath).run(mainClass, call.rest());
        } catch (ClassNotFoundException | NoSuchMethodException | SecurityException cannotStart) {
            // A phone gives the reason only in its log.
            Log.e("appproc", "Cannot start " + mainClass, cannotStart);
            return call.fail(Program.SIGNALLED + Program.SIGABRT, "Aborted");
        }
    }

    private static Vm load(Call call, String classPath) throws IOException, ClassNotFoundException {
        List<Path> jars = new ArrayList<>();
        for (String entry : classPath.split(":")) {
            String path = call.path(entry);
            if (call.files.exists(path) && !call.files.isDirectory(path)) {
                boolean writable = (call.files.stat(path).permissions() & 0222) != 0;
                if (writable && Build.VERSION.SDK_INT >= 34 && !MAY_LOAD_WRITABLE_DEX.contains(call.program.uid())) {
                    throw new SecurityException("Writable dex file '" + path + "' is not allowed.");
                }
                jars.add(call.files.hostPath(path));
            }
        }
        try {
            return new Vm(call.program, jars);
        } catch (RuntimeException notDex) {
            throw new ClassNotFoundException(classPath + " holds no valid dex", notDex);
        }
    }
}
