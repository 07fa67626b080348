package dev.offstage.sim.process;

import static dev.offstage.sim.process.Replaces.Kind.STATIC_METHOD;

import dev.offstage.sim.os.ProcessDeath;
import java.util.List;
import java.util.Map;

/** A program's exit, environment, properties and children. */
public final class ProcessCalls {
    private ProcessCalls() {}

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static void exit(int status, Vm vm) throws InterruptedException {
        vm.runShutdownHooks();
        halt(null, status, vm);
    }

    @Replaces(Runtime.class)
    public static void exit(Runtime runtime, int status, Vm vm) throws InterruptedException {
        exit(status, vm);
    }

    @Replaces(Runtime.class)
    public static void halt(Runtime runtime, int status, Vm vm) {
        vm.program.exit(status);
        throw new ProcessDeath();
    }

    @Replaces(Runtime.class)
    public static void addShutdownHook(Runtime runtime, Thread hook, Vm vm) {
        vm.shutdownHooks.add(hook);
    }

    @Replaces(Runtime.class)
    public static boolean removeShutdownHook(Runtime runtime, Thread hook, Vm vm) {
        return vm.shutdownHooks.remove(hook);
    }

    @Replaces(value = Thread.class, kind = STATIC_METHOD)
    public static void setDefaultUncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler, Vm vm) {
        vm.program.crashHandler = handler;
    }

    @Replaces(value = Thread.class, kind = STATIC_METHOD)
    public static Thread.UncaughtExceptionHandler getDefaultUncaughtExceptionHandler(Vm vm) {
        return vm.program.crashHandler;
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static String getenv(String name, Vm vm) {
        return vm.program.environment.get(name);
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static Map<String, String> getenv(Vm vm) {
        return Map.copyOf(vm.program.environment);
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static String setProperty(String name, String value, Vm vm) {
        return vm.properties.put(name, value);
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static String getProperty(String name, Vm vm) {
        return getProperty(name, null, vm);
    }

    @Replaces(value = System.class, kind = STATIC_METHOD)
    public static String getProperty(String name, String absent, Vm vm) {
        return vm.properties.getOrDefault(name, System.getProperty(name, absent));
    }

    @Replaces(Runtime.class)
    public static Process exec(Runtime runtime, String command, Vm vm) {
        return exec(runtime, command.trim().split("\\s+"), vm);
    }

    @Replaces(Runtime.class)
    public static Process exec(Runtime runtime, String[] command, Vm vm) {
        return vm.program.exec(List.of(command));
    }

    @Replaces(ProcessBuilder.class)
    public static Process start(ProcessBuilder builder, Vm vm) {
        return new ChildProcess(vm.program, builder.command(), builder.redirectErrorStream());
    }
}
