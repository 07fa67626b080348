package dev.offstage.sim.adb;

import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.process.Kernel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The phone's end of adb over TCP. It asks for no key, so it listens on loopback only. */
public final class Adbd {
    /** The state in which `adb devices` shows the phone. */
    public enum State {
        DEVICE,
        UNAUTHORIZED,
        OFFLINE
    }

    static final Executor THREADS =
            Executors.newCachedThreadPool(work -> AndroidProcess.SYSTEM.newThread("adbd", work));

    private final ServerSocket listener;
    private final Services services;
    private final String banner;
    private final State state;

    public Adbd(int port, Kernel kernel, UnaryOperator<String> properties, State state) throws IOException {
        this.state = state;
        listener = new ServerSocket(port, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        services = new Services(kernel);
        banner = Stream.of("ro.product.name", "ro.product.model", "ro.product.device")
                .map(key -> key + "=" + properties.apply(key))
                .collect(Collectors.joining(";", "device::", ";features=shell_v2,cmd,fixed_push_mkdir"));
    }

    public int port() {
        return listener.getLocalPort();
    }

    public void serve() throws IOException {
        while (true) {
            THREADS.execute(new Connection(listener.accept(), services, banner, state));
        }
    }
}
