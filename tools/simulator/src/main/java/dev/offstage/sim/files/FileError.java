package dev.offstage.sim.files;

import java.io.IOException;

/** A failure in the phone's words, which names no path of the host. */
public final class FileError extends IOException {
    public final String reason;

    public FileError(String path, String reason) {
        super(path + ": " + reason);
        this.reason = reason;
    }

    static FileError missing(String path) {
        return new FileError(path, "No such file or directory");
    }
}
