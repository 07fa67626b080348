package dev.offstage.sim.process;

import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** The phone's TCP ports. Each stands for a free loopback port of the host, so phones never collide. */
public final class Ports {
    private final Map<Integer, Listener> listeners = new ConcurrentHashMap<>();

    /** Reaches only what a program of this phone has opened. */
    public Socket connect(int port) throws IOException {
        Listener listener = listeners.get(port);
        if (listener == null) {
            throw new ConnectException("Connection refused");
        }
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), listener.hostPort);
        socket.setTcpNoDelay(true);
        return socket;
    }

    ServerSocket open(Program owner) throws IOException {
        Listener listener = new Listener();
        owner.onDeath(listener::closeAll);
        return listener;
    }

    private final class Listener extends ServerSocket {
        private final Set<Socket> accepted = Collections.newSetFromMap(new WeakHashMap<>());
        private int hostPort;
        private int port = -1;

        Listener() throws IOException {}

        @Override
        public void bind(SocketAddress address, int backlog) throws IOException {
            super.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), backlog);
            hostPort = super.getLocalPort();
            int wanted = address == null ? 0 : ((InetSocketAddress) address).getPort();
            port = wanted == 0 ? hostPort : wanted;
            if (listeners.putIfAbsent(port, this) != null) {
                close();
                throw new BindException("bind failed: EADDRINUSE (Address already in use)");
            }
        }

        @Override
        public int getLocalPort() {
            return port;
        }

        @Override
        public Socket accept() throws IOException {
            Socket socket = super.accept();
            socket.setTcpNoDelay(true);
            synchronized (accepted) {
                accepted.add(socket);
            }
            return socket;
        }

        @Override
        public void close() throws IOException {
            listeners.remove(port, this);
            super.close();
        }

        void closeAll() {
            try {
                close();
                synchronized (accepted) {
                    for (Socket socket : accepted) {
                        socket.close();
                    }
                }
            } catch (IOException e) {
                e.printStackTrace();
            }
        }
    }
}
