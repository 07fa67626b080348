package dev.offstage.sim.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offstage.sim.files.FileError;
import dev.offstage.sim.files.PhoneFiles;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.List;

/** File transfer, as in adb's SYNC.TXT. A failure is reported and ends the session, as in adbd. */
final class SyncService {
    private static final int MAX_PATH = 1024;
    private static final int MAX_CHUNK = 64 * 1024;
    private static final byte[] NOTHING = {};

    private final PhoneFiles files;
    private final DataInputStream in;
    private final OutputStream out;

    private record Header(String id, int value) {}

    SyncService(PhoneFiles files, AdbStream stream) {
        this.files = files;
        in = new DataInputStream(stream.in);
        out = stream.out;
    }

    void serve() throws IOException {
        try {
            for (Header request = header(); !request.id().equals("QUIT"); request = header()) {
                String path = new String(body(request, MAX_PATH), UTF_8);
                switch (request.id()) {
                    case "STAT" -> stat(path);
                    case "LIST" -> list(path);
                    case "RECV" -> download(path);
                    case "SEND" -> upload(path);
                    default -> throw new ProtocolException("unknown command " + request.id());
                }
            }
        } catch (FileError | ProtocolException failure) {
            byte[] message = failure.getMessage().getBytes(UTF_8);
            send("FAIL", message, message.length);
        }
    }

    private void stat(String path) throws IOException {
        if (files.exists(path)) {
            PhoneFiles.Stat stat = files.stat(path);
            send("STAT", NOTHING, stat.mode(), stat.size(), stat.modifiedSeconds());
        } else {
            send("STAT", NOTHING, 0, 0, 0);
        }
    }

    private void list(String path) throws IOException {
        for (String name : files.isDirectory(path) ? files.list(path) : List.<String>of()) {
            PhoneFiles.Stat stat = files.stat(path + "/" + name);
            byte[] bytes = name.getBytes(UTF_8);
            send("DENT", bytes, stat.mode(), stat.size(), stat.modifiedSeconds(), bytes.length);
        }
        send("DONE", NOTHING, 0, 0, 0, 0);
    }

    private void download(String path) throws IOException {
        try (InputStream file = files.read(path)) {
            for (byte[] chunk = file.readNBytes(MAX_CHUNK); chunk.length > 0; chunk = file.readNBytes(MAX_CHUNK)) {
                send("DATA", chunk, chunk.length);
            }
        }
        send("DONE", NOTHING, 0);
    }

    private void upload(String pathAndMode) throws IOException {
        if (!pathAndMode.matches("(?s).+,\\d{1,9}")) {
            throw new ProtocolException("missing , in ID_SEND");
        }
        int comma = pathAndMode.lastIndexOf(',');
        String path = pathAndMode.substring(0, comma);
        int mode = Integer.decode(pathAndMode.substring(comma + 1)) & 0777;
        OutputStream file = create(path);
        int modified;
        try (file) {
            modified = receive(file);
        } catch (IOException cutShort) {
            files.remove(path);
            throw cutShort;
        }
        // adbd copies the owner's permissions to the group and to others.
        files.setMode(path, mode | mode >> 3 | mode >> 6);
        files.setModified(path, Integer.toUnsignedLong(modified));
        send("OKAY", NOTHING, 0);
    }

    private OutputStream create(String path) throws IOException {
        try {
            if (files.exists(path) && !files.isDirectory(path)) {
                files.remove(path);
            }
            files.makeDirectory(PhoneFiles.resolve("/", path + "/.."), true);
            return files.write(path, false);
        } catch (FileError refusal) {
            // The client reads no answer until it has sent the whole file.
            receive(OutputStream.nullOutputStream());
            throw new FileError("couldn't create file", refusal.reason);
        }
    }

    /** Returns the file's modification time, which follows its data. */
    private int receive(OutputStream file) throws IOException {
        Header chunk = header();
        for (; chunk.id().equals("DATA"); chunk = header()) {
            file.write(body(chunk, MAX_CHUNK));
        }
        if (!chunk.id().equals("DONE")) {
            throw new ProtocolException("invalid data message");
        }
        return chunk.value();
    }

    private Header header() throws IOException {
        ByteBuffer header = Packet.readBuffer(in, 8);
        return new Header(new String(header.array(), 0, 4, UTF_8), header.getInt(4));
    }

    private byte[] body(Header header, int limit) throws IOException {
        if (Integer.compareUnsigned(header.value(), limit) > 0) {
            throw new ProtocolException(header.id() + " message too long");
        }
        return Packet.readBuffer(in, header.value()).array();
    }

    private void send(String id, byte[] tail, long... fields) throws IOException {
        ByteBuffer message = Packet.buffer(4 + 4 * fields.length + tail.length).put(id.getBytes(UTF_8));
        for (long field : fields) {
            message.putInt((int) field);
        }
        out.write(message.put(tail).array());
    }
}
