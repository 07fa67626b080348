package dev.offstage.daemon.tree;

import dev.offstage.daemon.link.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Writes a read's rows on another thread, in order, while the walk waits for the app's next nodes. */
final class RowWriter {
    /** Waking a thread costs as much as writing some tens of rows. */
    private static final int BATCH = 100;

    private final Request request;
    private final Executor helper;
    private final NodeRows rows = new NodeRows();
    private List<WindowNodes.Node> batch = new ArrayList<>();
    private CompletableFuture<Void> earlier = CompletableFuture.completedFuture(null);

    RowWriter(Request request, Executor helper) {
        this.request = request;
        this.helper = helper;
    }

    void add(WindowNodes.Node node) {
        batch.add(node);
        if (batch.size() == BATCH) {
            List<WindowNodes.Node> full = batch;
            batch = new ArrayList<>();
            earlier = request.asOurs(() -> earlier.thenRunAsync(() -> full.forEach(rows::addRow), helper));
        }
    }

    byte[] finish() {
        earlier.join();
        batch.forEach(rows::addRow);
        return rows.bytes();
    }
}
