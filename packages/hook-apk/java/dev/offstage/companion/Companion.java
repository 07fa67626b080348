package dev.offstage.companion;

import android.app.Application;
import android.content.Context;
import android.content.Intent;
import android.provider.Settings;
import dev.offstage.companion.card.QuestionActivity;
import dev.offstage.companion.glow.Overlay;
import dev.offstage.companion.link.Daemon;
import dev.offstage.companion.link.Link;
import dev.offstage.companion.link.Message;
import dev.offstage.companion.notices.Notices;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.json.JSONObject;

/** Turns the gateway's messages into what the owner sees. It decides nothing, and stores no secret. */
public final class Companion extends Application implements Link.Listener {
    public final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    public State state = State.OFFLINE;
    public Link link;
    Notices notices;
    Overlay overlay;
    /** Whether the service runs, which keeps the app from being frozen. */
    boolean serving;

    /** The latest speaker comes last. */
    private final Map<Daemon, State> states = new LinkedHashMap<>();

    private final Map<String, Consumer<JSONObject>> awaitingPage = new HashMap<>();

    public static Companion of(Context context) {
        return (Companion) context.getApplicationContext();
    }

    @Override
    public void onCreate() {
        super.onCreate();
        link = new Link(this);
        notices = new Notices(this);
        overlay = new Overlay(this);
    }

    /** Asks the gateway how to open one of its pages. */
    public void requestPage(String page, Consumer<JSONObject> then) {
        awaitingPage.put(page, then);
        link.send(Message.of("open").with("page", page));
    }

    @Override
    public void onMessage(Daemon from, JSONObject message) {
        switch (message.optString("type")) {
            case "state" -> {
                states.remove(from);
                states.put(from, new State(message));
                show();
            }
            case "notify" -> notices.banner(message);
            case "touch" -> overlay.trace(message.optJSONArray("strokes"));
            case "page" -> {
                Consumer<JSONObject> asker = awaitingPage.remove(message.optString("page"));
                if (asker != null) {
                    asker.accept(message);
                }
            }
            default -> {
                // A ping, or something that only a newer app knows.
            }
        }
        if (message.has("id")) {
            overlay.whenDrawn(() -> from.send(Message.of("ack")
                    .with("id", message.optInt("id"))
                    .with("serving", serving)
                    .with("notifications", notices.areAllowed())
                    .with("overlay", Settings.canDrawOverlays(this))));
        }
    }

    @Override
    public void onLost(Daemon daemon) {
        states.remove(daemon);
        show();
    }

    /** Of two gateways, one that has something to show comes before one that has not. */
    private void show() {
        State before = state;
        Daemon chosen = null;
        state = State.OFFLINE;
        for (Map.Entry<Daemon, State> entry : states.entrySet()) {
            if (entry.getValue().active || !state.active) {
                chosen = entry.getKey();
                state = entry.getValue();
            }
        }
        link.follow(chosen);
        overlay.show(state);
        notices.showRequests(before, state);
        watchers.forEach(Runnable::run);
        // An owner who is watching the agent gets the card at once. Anyone else is not interrupted.
        if (state.status == Status.FOREGROUND
                && state.prompt != null
                && !state.promptId().equals(before.promptId())) {
            startActivity(new Intent(this, QuestionActivity.class).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
        }
    }
}
