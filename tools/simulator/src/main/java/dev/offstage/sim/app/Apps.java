package dev.offstage.sim.app;

import android.content.pm.ApplicationInfo;
import android.content.pm.ProviderInfo;
import android.os.UserHandle;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.InstalledApp;
import dev.offstage.sim.pm.Packages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** The apps' running processes: one for each package and user. */
public final class Apps {
    private final Packages packages;
    private final Journal journal;
    private final Map<Integer, AppProcess> running = new ConcurrentHashMap<>();
    private final Map<String, CountDownLatch> hangs = new ConcurrentHashMap<>();
    private final List<Consumer<AppProcess>> startObservers = new ArrayList<>();

    public Apps(Packages packages, Journal journal) {
        this.packages = packages;
        this.journal = journal;
    }

    /** Starts the process if it is not running. */
    public synchronized AppProcess processOf(ApplicationInfo info) {
        AppProcess known = running.get(info.uid);
        if (known != null && known.process.isAlive()) return known;
        int user = UserHandle.getUserId(info.uid);
        InstalledApp app = packages.find(info.packageName, user);
        List<ProviderInfo> providers = app.providers.stream()
                .filter(provider -> provider.enabled)
                .map(provider -> packages.forUser(provider, user))
                .toList();
        AppProcess started = new AppProcess(info, app.code, providers);
        running.put(info.uid, started);
        started.process.onDeath(() -> {
            running.remove(info.uid, started);
            Throwable cause = started.process.crashCause();
            if (cause != null) journal.add("crashes", "package", info.packageName, "error", cause.toString());
        });
        if (hangs.containsKey(info.packageName)) block(started, hangs.get(info.packageName));
        startObservers.forEach(observer -> observer.accept(started));
        return started;
    }

    void onStart(Consumer<AppProcess> observer) {
        startObservers.add(observer);
    }

    public void freeze(String packageName) {
        named(packageName).forEach(AppProcess::freeze);
    }

    public void kill(String packageName) {
        named(packageName).forEach(app -> app.process.kill());
    }

    /** Blocks the app's main thread, now and in later processes, until it is let go. */
    public synchronized void hang(String packageName, boolean hung) {
        CountDownLatch previous = hangs.remove(packageName);
        if (previous != null) previous.countDown();
        if (!hung) return;
        CountDownLatch release = new CountDownLatch(1);
        hangs.put(packageName, release);
        named(packageName).forEach(app -> block(app, release));
    }

    public List<String> runningPackages() {
        return running.values().stream().map(app -> app.process.name()).sorted().toList();
    }

    private static void block(AppProcess app, CountDownLatch release) {
        app.post(() -> {
            app.process.onDeath(Thread.currentThread()::interrupt);
            try {
                release.await();
            } catch (InterruptedException e) {
                app.process.checkAlive();
            }
        });
    }

    public List<AppProcess> named(String packageName) {
        return running.values().stream()
                .filter(app -> app.process.name().equals(packageName))
                .toList();
    }
}
