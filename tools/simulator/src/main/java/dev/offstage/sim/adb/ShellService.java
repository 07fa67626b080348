package dev.offstage.sim.adb;

import dev.offstage.sim.process.BlockInput;
import dev.offstage.sim.process.BlockOutput;
import dev.offstage.sim.process.Kernel;
import dev.offstage.sim.process.Program;
import dev.offstage.sim.process.Stdio;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/** Runs a command line. Protocol version 2 frames the streams, so it keeps stderr apart and has an exit code. */
record ShellService(Kernel kernel, String command, boolean framed) implements Services.Service {
    private static final int STDIN = 0;
    private static final int STDOUT = 1;
    private static final int STDERR = 2;
    private static final int EXIT = 3;
    private static final int CLOSE_STDIN = 4;
    private static final int HEADER = 5;
    private static final int MAX_FRAME = Packet.MAX_PAYLOAD - HEADER;
    private static final Map<String, String> ENVIRONMENT = Map.of(
            "HOME", "/",
            "USER", "shell",
            "SHELL", "/bin/sh",
            "PATH", "/system/bin",
            "TMPDIR", "/data/local/tmp",
            "ANDROID_DATA", "/data",
            "ANDROID_ROOT", "/system",
            "EXTERNAL_STORAGE", "/sdcard");

    @Override
    public void serve(AdbStream stream) throws IOException {
        Stdio stdio = framed
                ? new Stdio(new Unframer(stream.in), framer(stream, STDOUT), framer(stream, STDERR))
                : new Stdio(stream.in, stream.out, stream.out);
        Program shell = kernel.create(Program.SHELL_UID, stdio);
        shell.environment.putAll(ENVIRONMENT);
        stream.onEnd(() -> shell.signal(Program.SIGHUP));
        shell.start(self -> self.become(command.isEmpty() ? List.of("sh") : List.of("sh", "-c", command)));
        int status = shell.status().join();
        if (framed) {
            framer(stream, EXIT).write(status);
        }
    }

    private static OutputStream framer(AdbStream stream, int id) {
        return new BlockOutput() {
            @Override
            public void write(byte[] buffer, int offset, int length) throws IOException {
                for (int sent = 0; sent < length; sent += MAX_FRAME) {
                    int size = Math.min(MAX_FRAME, length - sent);
                    ByteBuffer frame =
                            Packet.buffer(HEADER + size).put((byte) id).putInt(size);
                    // A write can wait half-way, and another frame must not get in between.
                    synchronized (stream.out) {
                        stream.out.write(frame.put(buffer, offset + sent, size).array());
                    }
                }
            }
        };
    }

    private static final class Unframer extends BlockInput {
        private final InputStream frames;
        private long remaining;
        private boolean ended;

        Unframer(InputStream frames) {
            this.frames = frames;
        }

        @Override
        protected synchronized int fill(byte[] buffer, int offset, int length) throws IOException {
            while (remaining == 0 && !ended) {
                nextFrame();
            }
            int count = ended ? -1 : frames.read(buffer, offset, (int) Math.min(length, remaining));
            remaining -= Math.max(count, 0);
            return count;
        }

        private void nextFrame() throws IOException {
            ByteBuffer header = Packet.buffer(HEADER);
            ended = frames.readNBytes(header.array(), 0, HEADER) < HEADER || header.get(0) == CLOSE_STDIN;
            long size = Integer.toUnsignedLong(header.getInt(1));
            if (header.get(0) == STDIN) {
                remaining = size;
            } else if (!ended) {
                frames.skipNBytes(size);
            }
        }
    }
}
