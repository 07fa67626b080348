package dev.offstage.sim.adb;

import dev.offstage.sim.process.BlockOutput;
import dev.offstage.sim.process.Pipe;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;

/** One stream of a connection. Each side has at most one unacknowledged write in flight. */
final class AdbStream implements AutoCloseable {
    private final Connection connection;
    private final int id;
    private final int remoteId;
    private final int maxPayload;
    private final Pipe incoming = new Pipe();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    /** Holds what is written while an acknowledgement is due, as a socket's buffer does under adbd. */
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();

    private boolean inFlight;
    private boolean closed;

    final InputStream in = incoming.source;
    final OutputStream out = new BlockOutput() {
        @Override
        public void write(byte[] buffer, int offset, int length) throws IOException {
            enqueue(buffer, offset, length);
        }
    };

    AdbStream(Connection connection, int id, int remoteId, int maxPayload) {
        this.connection = connection;
        this.id = id;
        this.remoteId = remoteId;
        this.maxPayload = maxPayload;
    }

    /** Runs once either side has closed the stream or the connection is lost, before a reader sees the end. */
    void onEnd(Runnable action) {
        ended.thenRun(action);
    }

    void receive(Packet packet) {
        switch (packet.command()) {
            case Packet.WRTE -> incoming.offer(packet.payload(), () -> connection.send(reply(Packet.OKAY)));
            case Packet.OKAY -> acknowledged();
            case Packet.CLSE -> {
                hangUp();
                connection.send(reply(Packet.CLSE));
            }
            default -> {}
        }
    }

    void hangUp() {
        connection.forget(id);
        ended.complete(null);
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        // Last, so that a program that has seen its input end also finds its output broken.
        incoming.end();
    }

    /** Closes the stream once all that was written has been sent. */
    @Override
    public void close() throws IOException {
        synchronized (this) {
            while (pending.size() > 0 && !closed) {
                await();
            }
            if (closed) {
                return;
            }
            closed = true;
        }
        connection.send(reply(Packet.CLSE));
        hangUp();
    }

    private synchronized void enqueue(byte[] buffer, int offset, int length) throws IOException {
        int end = offset + length;
        while (offset < end) {
            while (pending.size() == maxPayload && !closed) {
                await();
            }
            if (closed) {
                throw new IOException("write failed: EPIPE (Broken pipe)");
            }
            int count = Math.min(end - offset, maxPayload - pending.size());
            pending.write(buffer, offset, count);
            offset += count;
            flush();
        }
    }

    private synchronized void acknowledged() {
        inFlight = false;
        flush();
        notifyAll();
    }

    private void flush() {
        if (!inFlight && pending.size() > 0) {
            inFlight = true;
            connection.send(new Packet(Packet.WRTE, id, remoteId, pending.toByteArray()));
            pending.reset();
        }
    }

    private Packet reply(int command) {
        return new Packet(command, id, remoteId);
    }

    private void await() throws InterruptedIOException {
        try {
            wait();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
