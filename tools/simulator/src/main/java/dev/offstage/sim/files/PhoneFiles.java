package dev.offstage.sim.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The phone's file system as the shell user sees it, kept in one folder of the host. Paths are the phone's.
 * Modes live in memory, because not every host has them.
 */
public final class PhoneFiles {
    private static final List<String> WRITABLE = List.of("/data/local/tmp/", "/sdcard/");
    private static final String NULL_DEVICE = "/dev/null";

    /** The folder of the whole simulated phone. Apps keep their data in it too, out of the shell's sight. */
    public final Path home;

    private final Path root;
    private final Map<String, Integer> modes = new ConcurrentHashMap<>();

    public record Stat(boolean directory, int permissions, long size, long modifiedSeconds) {
        public int mode() {
            return (directory ? 0040000 : 0100000) | permissions;
        }
    }

    public PhoneFiles(Path home) throws IOException {
        this.home = home.toAbsolutePath().normalize();
        root = this.home.resolve("files");
        for (String folder : WRITABLE) {
            Files.createDirectories(hostPath(folder));
        }
    }

    /** An absolute path with no dots in it. The parent of the root is the root. */
    public static String resolve(String directory, String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (path.startsWith("/") ? path : directory + "/" + path).split("/")) {
            if (name.equals("..")) {
                names.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return "/" + String.join("/", names);
    }

    public Path hostPath(String path) throws FileError {
        Path host = root.resolve(resolve("/", path).substring(1)).normalize();
        // A host whose separator is the backslash has other ways to climb.
        if (!host.startsWith(root)) {
            throw FileError.missing(path);
        }
        return host;
    }

    public boolean exists(String path) throws FileError {
        return Files.exists(hostPath(path));
    }

    public boolean isDirectory(String path) throws FileError {
        return Files.isDirectory(hostPath(path));
    }

    public Stat stat(String path) throws IOException {
        Path host = existing(path);
        boolean directory = Files.isDirectory(host);
        return new Stat(
                directory,
                modes.getOrDefault(resolve("/", path), directory ? 0771 : 0666),
                directory ? 4096 : Files.size(host),
                Files.getLastModifiedTime(host).to(TimeUnit.SECONDS));
    }

    public List<String> list(String path) throws IOException {
        if (!stat(path).directory()) {
            throw new FileError(path, "Not a directory");
        }
        try (Stream<Path> children = Files.list(hostPath(path))) {
            return children.map(child -> child.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    public InputStream read(String path) throws IOException {
        if (path.equals(NULL_DEVICE)) {
            return InputStream.nullInputStream();
        }
        checkFile(path, 0400);
        return Files.newInputStream(hostPath(path));
    }

    public OutputStream write(String path, boolean append) throws IOException {
        if (path.equals(NULL_DEVICE)) {
            return OutputStream.nullOutputStream();
        }
        Path host = changeable(path);
        if (exists(path)) {
            checkFile(path, 0200);
        }
        StandardOpenOption how = append ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
        return Files.newOutputStream(host, StandardOpenOption.CREATE, how);
    }

    public void makeDirectory(String path, boolean parents) throws IOException {
        if (parents && isDirectory(path)) {
            return;
        }
        if (exists(path)) {
            throw new FileError(path, "File exists");
        }
        if (parents) {
            makeDirectory(resolve(path, ".."), true);
        }
        Files.createDirectory(changeable(path));
    }

    public void setMode(String path, int permissions) throws IOException {
        existing(path);
        changeable(path);
        modes.put(resolve("/", path), permissions & 07777);
    }

    public void setModified(String path, long seconds) throws IOException {
        Files.setLastModifiedTime(changeable(path), FileTime.from(seconds, TimeUnit.SECONDS));
    }

    /** Removes a file, or a directory with all that it holds. */
    public void remove(String path) throws IOException {
        existing(path);
        Path host = changeable(path);
        if (isDirectory(path)) {
            for (String name : list(path)) {
                remove(path + "/" + name);
            }
        }
        Files.delete(host);
        modes.remove(resolve("/", path));
    }

    public void move(String from, String to) throws IOException {
        int permissions = stat(from).permissions();
        Files.move(changeable(from), changeable(to), StandardCopyOption.ATOMIC_MOVE);
        modes.remove(resolve("/", from));
        modes.put(resolve("/", to), permissions);
    }

    /** Puts a file of the system where the shell can read it but not change it. */
    public void provide(String path, byte[] content) throws IOException {
        Files.createDirectories(hostPath(path).getParent());
        Files.write(hostPath(path), content);
        modes.put(path, 0444);
    }

    /** Takes back a provided file, and the folder that holds only it. */
    public void withdraw(String path) throws IOException {
        modes.remove(path);
        Files.deleteIfExists(hostPath(path));
        Files.deleteIfExists(hostPath(path).getParent());
    }

    private void checkFile(String path, int permission) throws IOException {
        Stat stat = stat(path);
        if (stat.directory()) {
            throw new FileError(path, "Is a directory");
        }
        if ((stat.permissions() & permission) == 0) {
            throw new FileError(path, "Permission denied");
        }
    }

    private Path existing(String path) throws FileError {
        if (!exists(path)) {
            throw FileError.missing(path);
        }
        return hostPath(path);
    }

    private Path changeable(String path) throws FileError {
        String absolute = resolve("/", path);
        if (WRITABLE.stream().noneMatch(absolute::startsWith)) {
            throw new FileError(path, absolute.startsWith("/data/") ? "Permission denied" : "Read-only file system");
        }
        if (!isDirectory(resolve(absolute, ".."))) {
            throw FileError.missing(path);
        }
        return hostPath(path);
    }
}
