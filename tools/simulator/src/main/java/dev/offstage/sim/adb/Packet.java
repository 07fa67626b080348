package dev.offstage.sim.adb;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A message between the adb server and a device, as in adb's protocol.txt. */
record Packet(int command, int first, int second, byte[] payload) {
    static final int CNXN = 0x4e584e43;
    static final int AUTH = 0x48545541;
    static final int OPEN = 0x4e45504f;
    static final int OKAY = 0x59414b4f;
    static final int WRTE = 0x45545257;
    static final int CLSE = 0x45534c43;
    static final int MAX_PAYLOAD = 1024 * 1024;

    private static final int HEADER = 24;

    Packet(int command, int first, int second) {
        this(command, first, second, new byte[0]);
    }

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    static ByteBuffer readBuffer(DataInputStream in, int size) throws IOException {
        ByteBuffer buffer = buffer(size);
        in.readFully(buffer.array());
        return buffer;
    }

    static Packet read(DataInputStream in) throws IOException {
        ByteBuffer header = readBuffer(in, HEADER);
        int command = header.getInt(0);
        int length = header.getInt(12);
        if (header.getInt(20) != ~command || length < 0 || length > MAX_PAYLOAD) {
            throw new ProtocolException("Not an adb packet");
        }
        return new Packet(
                command,
                header.getInt(4),
                header.getInt(8),
                readBuffer(in, length).array());
    }

    /** The checksum stays 0: protocol version 0x01000001 no longer checks it. */
    byte[] encode() {
        return buffer(HEADER + payload.length)
                .putInt(command)
                .putInt(first)
                .putInt(second)
                .putInt(payload.length)
                .putInt(0)
                .putInt(~command)
                .put(payload)
                .array();
    }
}
