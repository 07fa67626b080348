package dev.offstage.sim.process;

import static dev.offstage.sim.process.Replaces.Kind.STATIC_METHOD;

import dev.offstage.sim.files.PhoneFiles;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Keeps the paths that a program names inside the phone's folder. */
public final class FileCalls {
    private FileCalls() {}

    public static String onHost(String path, Vm vm) throws IOException {
        PhoneFiles files = vm.program.kernel.files;
        if (path == null) {
            return null;
        }
        // Such a path came from a File of the program's own, or from Android.
        Path given = Path.of(path).normalize();
        if (given.startsWith(files.home) || vm.classPath.contains(given)) {
            return path;
        }
        return files.hostPath(PhoneFiles.resolve(vm.program.directory, path)).toString();
    }

    @Replaces(value = Paths.class, kind = STATIC_METHOD)
    public static Path get(String first, String[] more, Vm vm) throws IOException {
        return Path.of(onHost(first + "/" + String.join("/", more), vm));
    }

    /** A channel would listen wherever the program asks, which could be the host's network. */
    @Replaces(value = ServerSocketChannel.class, kind = STATIC_METHOD)
    public static ServerSocketChannel open(Vm vm) throws IOException {
        throw new IOException("The simulator has no server socket channels. Use java.net.ServerSocket.");
    }
}
