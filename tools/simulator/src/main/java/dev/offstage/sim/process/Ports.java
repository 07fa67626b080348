package dev.offstage.sim.process;

import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The phone's TCP ports. Each stands for a free loopback port of the host, so phones never collide. */
public final class Ports {
    private final Map<Integer, Integer> hostPorts = new ConcurrentHashMap<>();

    /** Reaches only what a program of this phone has opened. */
    public Socket connect(int port) throws IOException {
        Integer hostPort = hostPorts.get(port);
        if (hostPort == null) {
            throw new ConnectException("Connection refused");
        }
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), hostPort);
        socket.setTcpNoDelay(true);
        return socket;
    }

    void claim(int port, int hostPort) throws BindException {
        if (hostPorts.putIfAbsent(port, hostPort) != null) {
            throw new BindException("bind failed: EADDRINUSE (Address already in use)");
        }
    }

    void release(int port, int hostPort) {
        hostPorts.remove(port, hostPort);
    }
}
