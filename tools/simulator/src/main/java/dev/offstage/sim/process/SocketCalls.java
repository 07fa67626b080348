package dev.offstage.sim.process;

import static dev.offstage.sim.process.Replaces.Kind.CONSTRUCTOR;
import static dev.offstage.sim.process.Replaces.Kind.STATIC_METHOD;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.channels.ServerSocketChannel;

/** Opens a program's server sockets on the phone's {@link Ports}, whatever address it asks for. */
public final class SocketCalls {
    private SocketCalls() {}

    @Replaces(value = ServerSocket.class, kind = CONSTRUCTOR)
    public static ServerSocket server(Vm vm) throws IOException {
        return vm.program.kernel.ports.open(vm.program);
    }

    @Replaces(value = ServerSocket.class, kind = CONSTRUCTOR)
    public static ServerSocket server(int port, Vm vm) throws IOException {
        return server(port, 0, vm);
    }

    @Replaces(value = ServerSocket.class, kind = CONSTRUCTOR)
    public static ServerSocket server(int port, int backlog, Vm vm) throws IOException {
        ServerSocket socket = server(vm);
        socket.bind(new InetSocketAddress(port), backlog);
        return socket;
    }

    @Replaces(value = ServerSocket.class, kind = CONSTRUCTOR)
    public static ServerSocket server(int port, int backlog, InetAddress address, Vm vm) throws IOException {
        return server(port, backlog, vm);
    }

    @Replaces(value = ServerSocketChannel.class, kind = STATIC_METHOD)
    public static ServerSocketChannel open(Vm vm) throws IOException {
        throw new IOException("The simulator has no server socket channels. Use java.net.ServerSocket.");
    }
}
