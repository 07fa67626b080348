package dev.offstage.sim.process;

import static dev.offstage.sim.process.Replaces.Kind.CONSTRUCTOR;
import static dev.offstage.sim.process.Replaces.Kind.STATIC_METHOD;

import dev.offstage.sim.files.PhoneFiles;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Keeps the paths that a program names inside the phone's folder. */
public final class FileCalls {
    private FileCalls() {}

    @Replaces(value = File.class, kind = CONSTRUCTOR)
    public static File file(String path, Vm vm) throws IOException {
        PhoneFiles files = vm.program.kernel.files;
        // A program often opens a path that it read from a File of its own.
        return files.isHostPath(path)
                ? new File(path)
                : files.hostPath(PhoneFiles.resolve(vm.program.directory, path)).toFile();
    }

    @Replaces(value = File.class, kind = CONSTRUCTOR)
    public static File file(String parent, String name, Vm vm) throws IOException {
        return file(parent == null ? name : parent + "/" + name, vm);
    }

    @Replaces(value = File.class, kind = CONSTRUCTOR)
    public static File file(File parent, String name, Vm vm) throws IOException {
        return file(parent == null ? null : parent.getPath(), name, vm);
    }

    @Replaces(value = Paths.class, kind = STATIC_METHOD)
    public static Path get(String first, String[] more, Vm vm) throws IOException {
        return file(first, String.join("/", more), vm).toPath();
    }

    @Replaces(value = FileInputStream.class, kind = CONSTRUCTOR)
    public static FileInputStream input(String path, Vm vm) throws IOException {
        return new FileInputStream(file(path, vm));
    }

    @Replaces(value = FileOutputStream.class, kind = CONSTRUCTOR)
    public static FileOutputStream output(String path, Vm vm) throws IOException {
        return output(path, false, vm);
    }

    @Replaces(value = FileOutputStream.class, kind = CONSTRUCTOR)
    public static FileOutputStream output(String path, boolean append, Vm vm) throws IOException {
        return new FileOutputStream(file(path, vm), append);
    }

    @Replaces(value = FileReader.class, kind = CONSTRUCTOR)
    public static FileReader reader(String path, Vm vm) throws IOException {
        return new FileReader(file(path, vm));
    }

    @Replaces(value = FileWriter.class, kind = CONSTRUCTOR)
    public static FileWriter writer(String path, Vm vm) throws IOException {
        return writer(path, false, vm);
    }

    @Replaces(value = FileWriter.class, kind = CONSTRUCTOR)
    public static FileWriter writer(String path, boolean append, Vm vm) throws IOException {
        return new FileWriter(file(path, vm), append);
    }

    @Replaces(value = RandomAccessFile.class, kind = CONSTRUCTOR)
    public static RandomAccessFile randomAccess(String path, String mode, Vm vm) throws IOException {
        return new RandomAccessFile(file(path, vm), mode);
    }
}
