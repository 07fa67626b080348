package dev.offstage.sim.adb;

import com.google.common.primitives.Ints;
import dev.offstage.sim.process.Kernel;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/** The services that a stream can be opened to, by name: `shell,v2,raw:COMMAND`, `sync:`, `tcp:PORT`. */
final class Services {
    interface Service {
        void serve(AdbStream stream) throws IOException;
    }

    private final Kernel kernel;
    private final Set<String> tunnels = new CopyOnWriteArraySet<>();

    Services(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Throws if there is no such service. */
    Service open(String name) throws IOException {
        String[] parts = name.split(":", 2);
        List<String> options = List.of(parts[0].split(",", -1));
        String argument = parts.length > 1 ? parts[1] : "";
        return switch (options.get(0)) {
            case "shell", "exec" -> new ShellService(kernel, argument, options.contains("v2"));
            case "sync" -> stream -> new SyncService(kernel.files, stream).serve();
            case "tcp" -> forward(Ints.tryParse(argument));
            case "reverse" -> stream -> stream.out.write(reverse(argument).getBytes(StandardCharsets.UTF_8));
            default -> throw new IOException("No such service");
        };
    }

    /** Only lists the tunnels: nothing on this phone can dial out. */
    private String reverse(String request) {
        if (request.startsWith("forward:")) {
            tunnels.add("host " + request.substring("forward:".length()).replace(';', ' ') + "\n");
            return "OKAY";
        }
        boolean listing = request.equals("list-forward");
        String text = listing ? String.join("", tunnels) : "not supported";
        return (listing ? "" : "FAIL") + "%04x".formatted(text.length()) + text;
    }

    private Service forward(Integer port) throws IOException {
        Socket socket = kernel.ports.connect(port == null ? -1 : port);
        return stream -> {
            Adbd.THREADS.execute(() -> {
                try (socket) {
                    stream.in.transferTo(socket.getOutputStream());
                } catch (IOException programLeft) {
                    return;
                }
            });
            socket.getInputStream().transferTo(stream.out);
        };
    }
}
