package dev.offstage.sim.adb;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One adb server's connection: the handshake, then the streams that share it. */
final class Connection implements Runnable {
    private static final int VERSION = 0x01000001;
    private static final int AUTH_TOKEN = 1;
    private static final int AUTH_SIGNATURE = 2;
    private static final int TOKEN_BYTES = 20;

    private final Socket socket;
    private final Services services;
    private final String banner;
    private final Adbd.State state;
    private final Map<Integer, AdbStream> streams = new ConcurrentHashMap<>();
    private int lastId;
    private int maxPayload;

    Connection(Socket socket, Services services, String banner, Adbd.State state) {
        this.socket = socket;
        this.services = services;
        this.banner = banner;
        this.state = state;
    }

    @Override
    public void run() {
        try (socket) {
            // With Nagle's algorithm on, every small round trip takes 40 ms.
            socket.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            while (true) {
                Packet packet = Packet.read(in);
                if (state == Adbd.State.DEVICE) {
                    handle(packet);
                } else if (state == Adbd.State.UNAUTHORIZED) {
                    challenge(packet);
                }
            }
        } catch (IOException unplugged) {
            hangUpAll();
        }
    }

    /** A write that fails is not reported here: the reading thread sees the same loss and ends every stream. */
    synchronized void send(Packet packet) {
        try {
            socket.getOutputStream().write(packet.encode());
        } catch (IOException unplugged) {
            return;
        }
    }

    void forget(int id) {
        streams.remove(id);
    }

    /** Rejects every key. The server then offers its public key, and nobody answers the dialog. */
    private void challenge(Packet packet) {
        if (packet.command() == Packet.CNXN || packet.command() == Packet.AUTH && packet.first() == AUTH_SIGNATURE) {
            send(new Packet(Packet.AUTH, AUTH_TOKEN, 0, new byte[TOKEN_BYTES]));
        }
    }

    private void handle(Packet packet) {
        if (packet.command() == Packet.CNXN) {
            hangUpAll();
            maxPayload = Math.min(packet.second(), Packet.MAX_PAYLOAD);
            send(new Packet(Packet.CNXN, VERSION, maxPayload, banner.getBytes(StandardCharsets.UTF_8)));
        } else if (packet.command() == Packet.OPEN && maxPayload > 0) {
            open(packet.first(), new String(packet.payload(), StandardCharsets.UTF_8).split("\0", 2)[0]);
        } else {
            AdbStream stream = streams.get(packet.second());
            if (stream != null) {
                stream.receive(packet);
            }
        }
    }

    private void open(int remoteId, String name) {
        Services.Service service;
        try {
            service = services.open(name);
        } catch (IOException refused) {
            send(new Packet(Packet.CLSE, 0, remoteId));
            return;
        }
        AdbStream stream = new AdbStream(this, ++lastId, remoteId, maxPayload);
        streams.put(lastId, stream);
        send(new Packet(Packet.OKAY, lastId, remoteId));
        Adbd.THREADS.execute(() -> {
            try (stream) {
                service.serve(stream);
            } catch (IOException peerLeft) {
                return;
            }
        });
    }

    private void hangUpAll() {
        streams.values().forEach(AdbStream::hangUp);
    }
}
