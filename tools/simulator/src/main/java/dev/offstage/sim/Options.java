package dev.offstage.sim;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The simulator's command line. */
public final class Options {
    @Option(names = "--port", required = true)
    public int port;

    @Option(names = "--profile")
    public Profile profile = Profile.ANDROID_15;

    /** The folder that holds all of this phone's files. */
    @Option(names = "--home", required = true)
    public Path home;

    /** The instrumented android-all jar of the profile's API level. */
    @Option(names = "--framework", required = true)
    public Path framework;

    @Option(names = "--apk")
    public List<Path> apks = new ArrayList<>();

    public static Options parse(String... arguments) {
        Options options = new Options();
        new CommandLine(options)
                .registerConverter(Profile.class, Profile::named)
                .parseArgs(arguments);
        return options;
    }
}
