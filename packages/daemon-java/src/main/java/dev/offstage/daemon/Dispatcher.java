package dev.offstage.daemon;

import dev.offstage.daemon.link.Failure;
import dev.offstage.daemon.link.Link;
import dev.offstage.daemon.link.Request;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Predicate;

/** Hands each request to the thread that its operation runs on, and answers it exactly once. */
final class Dispatcher {
    /** For work that needs no order. */
    final Executor anyThread = Executors.newCachedThreadPool();

    private final Link link;
    private final Stations stations;
    private final Map<String, Route> routes = new HashMap<>();
    private final Map<Integer, Request> open = new ConcurrentHashMap<>();

    /** Returns anything that prints as JSON, or null. */
    interface PhoneOperation {
        Object run(Request request) throws Exception;
    }

    interface DisplayOperation {
        Object run(Request request, Station station) throws Exception;
    }

    private interface Route {
        void start(Request request);
    }

    Dispatcher(Link link, Stations stations) {
        this.link = link;
        this.stations = stations;
    }

    void onPhone(String name, Executor thread, PhoneOperation operation) {
        routes.put(name, request -> thread.execute(() -> answer(request, () -> operation.run(request))));
    }

    void onDisplay(String name, Function<Station, Executor> thread, DisplayOperation operation) {
        routes.put(name, request -> {
            Station station = stations.get(displayOf(request));
            thread.apply(station).execute(() -> answer(request, () -> operation.run(request, station)));
        });
    }

    static int displayOf(Request request) {
        return request.args.optInt("display", -1);
    }

    void dispatch(Request request) {
        if ("cancel".equals(request.op)) {
            cancel(other -> other.id == request.id);
            return;
        }
        open.put(request.id, request);
        try {
            Route route = routes.get(request.op);
            if (route == null) {
                throw new Failure("daemon_error", "The daemon has no operation " + request.op + ".");
            }
            route.start(request);
        } catch (RejectedExecutionException beingReleased) {
            fail(request, new Failure("display_gone", "The hidden display is gone."));
        } catch (Failure failure) {
            fail(request, failure);
        }
    }

    void cancel(Predicate<Request> which) {
        open.values().stream().filter(which).forEach(Request::cancel);
    }

    private void answer(Request request, Callable<Object> work) {
        try {
            request.requireWanted();
            request.androidNanos -= System.nanoTime();
            Object result = work.call();
            request.androidNanos += System.nanoTime();
            open.remove(request.id);
            link.reply(request, result);
        } catch (Failure failure) {
            fail(request, failure);
        } catch (SecurityException e) {
            boolean injection = String.valueOf(e.getMessage()).contains("INJECT_EVENTS");
            fail(
                    request,
                    new Failure(
                            injection ? "injection_blocked" : "android_refused", "Android refused: " + e.getMessage()));
        } catch (Exception | LinkageError | OutOfMemoryError e) {
            e.printStackTrace(System.err);
            fail(request, new Failure("daemon_error", "The daemon's " + request.op + " failed: " + e));
        }
    }

    private void fail(Request request, Failure failure) {
        open.remove(request.id);
        link.fail(request, failure.code, failure.getMessage());
    }
}
