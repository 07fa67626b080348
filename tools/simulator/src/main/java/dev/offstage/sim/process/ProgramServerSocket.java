package dev.offstage.sim.process;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** A program's ServerSocket. It listens on one of the phone's {@link Ports}, whatever address it is given. */
public class ProgramServerSocket extends ServerSocket {
    private final Set<Socket> accepted = Collections.newSetFromMap(new WeakHashMap<>());
    private final Ports ports;
    private volatile int port = -1;

    public ProgramServerSocket(Vm vm) throws IOException {
        ports = vm.program.kernel.ports;
        vm.program.onDeath(this::closeAll);
    }

    public ProgramServerSocket(int port, Vm vm) throws IOException {
        this(port, 0, vm);
    }

    public ProgramServerSocket(int port, int backlog, InetAddress address, Vm vm) throws IOException {
        this(port, backlog, vm);
    }

    public ProgramServerSocket(int port, int backlog, Vm vm) throws IOException {
        this(vm);
        bind(new InetSocketAddress(port), backlog);
    }

    @Override
    public void bind(SocketAddress address, int backlog) throws IOException {
        super.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), backlog);
        int wanted = address == null ? 0 : ((InetSocketAddress) address).getPort();
        port = wanted == 0 ? super.getLocalPort() : wanted;
        ports.claim(port, super.getLocalPort());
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
        ports.release(port, super.getLocalPort());
        super.close();
    }

    private void closeAll() {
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
