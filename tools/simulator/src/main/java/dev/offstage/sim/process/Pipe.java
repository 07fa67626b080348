package dev.offstage.sim.process;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** A pipe between any threads. The JDK's breaks when a thread that used it ends, and polls once a second. */
public final class Pipe {
    private static final int CAPACITY = 256 * 1024;

    private final Deque<ByteArrayInputStream> chunks = new ArrayDeque<>();
    private int size;
    private boolean ended;
    private boolean abandoned;
    private Runnable whenRoom;

    public final InputStream source = new BlockInput() {
        @Override
        protected int fill(byte[] buffer, int offset, int length) throws IOException {
            return take(buffer, offset, length);
        }

        @Override
        public void close() {
            abandon();
        }
    };

    public final OutputStream sink = new BlockOutput() {
        @Override
        public void write(byte[] buffer, int offset, int length) throws IOException {
            put(Arrays.copyOfRange(buffer, offset, offset + length));
        }

        @Override
        public void close() {
            end();
        }
    };

    /** Adds bytes without blocking, and calls back once there is room for more. */
    public void offer(byte[] bytes, Runnable more) {
        synchronized (this) {
            add(bytes);
            whenRoom = more;
        }
        reportRoom();
    }

    /** The reader gets what was written so far, then end of input. */
    public synchronized void end() {
        ended = true;
        notifyAll();
    }

    private synchronized void put(byte[] bytes) throws IOException {
        while (size >= CAPACITY && !ended) {
            await();
        }
        if (ended) {
            throw new IOException("Broken pipe");
        }
        add(bytes);
    }

    private void add(byte[] bytes) {
        if (bytes.length > 0 && !abandoned) {
            chunks.add(new ByteArrayInputStream(bytes));
            size += bytes.length;
            notifyAll();
        }
    }

    private int take(byte[] buffer, int offset, int length) throws IOException {
        int count;
        synchronized (this) {
            while (size == 0 && !ended) {
                await();
            }
            if (size == 0) {
                return -1;
            }
            count = chunks.getFirst().read(buffer, offset, length);
            if (chunks.getFirst().available() == 0) {
                chunks.removeFirst();
            }
            size -= count;
            notifyAll();
        }
        reportRoom();
        return count;
    }

    private synchronized void abandon() {
        abandoned = true;
        chunks.clear();
        size = 0;
        end();
    }

    private void reportRoom() {
        Runnable callback;
        synchronized (this) {
            if (size >= CAPACITY || whenRoom == null) {
                return;
            }
            callback = whenRoom;
            whenRoom = null;
        }
        callback.run();
    }

    private void await() throws InterruptedIOException {
        try {
            wait();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
