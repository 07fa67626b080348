package dev.offstage.companion.notices;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.os.Build;
import dev.offstage.companion.LinkService;
import dev.offstage.companion.R;
import dev.offstage.companion.State;
import dev.offstage.companion.Status;
import dev.offstage.companion.TapActivity;
import dev.offstage.companion.card.QuestionActivity;
import dev.offstage.companion.web.ConsoleActivity;
import dev.offstage.companion.web.LiveActivity;
import java.util.List;
import org.json.JSONObject;

/** Every notification. */
public final class Notices {
    public static final int STATUS_ID = 1;
    private static final int QUESTION_ID = 2;
    private static final int TAKEOVER_ID = 3;
    private static final int BANNER_ID = 4;

    private final Context context;
    private final NotificationManager manager;

    public Notices(Context context) {
        this.context = context;
        manager = context.getSystemService(NotificationManager.class);
        manager.createNotificationChannels(List.of(
                channel("work", R.string.channel_work, NotificationManager.IMPORTANCE_LOW),
                channel("asking", R.string.channel_asking, NotificationManager.IMPORTANCE_HIGH),
                channel("progress", R.string.channel_progress, NotificationManager.IMPORTANCE_LOW),
                channel("done", R.string.channel_done, NotificationManager.IMPORTANCE_HIGH)));
    }

    public boolean areAllowed() {
        return manager.areNotificationsEnabled();
    }

    /** The service's. */
    public Notification status(State state) {
        Status status = state.status == Status.OFFLINE ? Status.IDLE : state.status;
        String text = state.title.isEmpty() ? context.getString(status.detail) : state.title;
        Notification.Builder builder = begin("work", context.getString(status.heading), text)
                .setOngoing(true)
                .setShowWhen(false);
        if (status != Status.TAKEN) {
            builder.setContentIntent(activity(new Intent(context, LiveActivity.class)));
        }
        if (status.command != null) {
            // Stopping is for anyone who holds the phone. Giving the agent control is for one who can unlock it.
            boolean stops = "stop".equals(status.command);
            builder.addAction(action(status.button, stops ? atOnce("stop", "") : unlocked(status.command, "")));
        }
        if (status == Status.FOREGROUND) {
            builder.addAction(action(R.string.to_background, atOnce("handoff", "")));
        }
        if (Build.VERSION.SDK_INT >= 31 && state.active) {
            builder.setForegroundServiceBehavior(Notification.FOREGROUND_SERVICE_IMMEDIATE);
        }
        return builder.build();
    }

    /** Also clears what a killed process left behind. */
    public void showRequests(State before, State now) {
        boolean first = before.status == Status.OFFLINE;
        if (first || !now.promptId().equals(before.promptId())) {
            replace(null, QUESTION_ID, now.prompt == null ? null : question(now));
        }
        if (first || !String.valueOf(now.takeover).equals(String.valueOf(before.takeover))) {
            replace(null, TAKEOVER_ID, now.takeover == null ? null : takeover(now.takeover));
        }
    }

    public void banner(JSONObject message) {
        boolean done = message.optBoolean("done");
        String title = message.optString("title");
        String fallback = context.getString(done ? R.string.task_done : R.string.task_running);
        Notification.Builder builder = begin(
                        done ? "done" : "progress", title.isEmpty() ? fallback : title, message.optString("content"))
                .setSubText(message.optString("subtext"))
                .setContentIntent(activity(ConsoleActivity.on(context, message.optString("session"))))
                .setAutoCancel(done);
        String tag = message.optString("tag");
        if (done) {
            replace(tag, BANNER_ID, message.optBoolean("seen") ? null : builder);
        } else {
            builder.setProgress(message.optInt("total"), message.optInt("completed"), false);
            manager.notify(tag, BANNER_ID, builder.build());
        }
    }

    private Notification.Builder question(State state) {
        String text = state.prompt.optJSONArray("questions").optJSONObject(0).optString("question");
        return begin("asking", context.getString(R.string.question_title), text)
                .setOngoing(true)
                .setContentIntent(activity(new Intent(context, QuestionActivity.class)));
    }

    private Notification.Builder takeover(JSONObject takeover) {
        String id = takeover.optString("id");
        return begin("asking", context.getString(R.string.takeover_title), takeover.optString("reason"))
                .setOngoing(true)
                .setContentIntent(unlocked("accept", id))
                .addAction(action(R.string.decline, atOnce("decline", id)));
    }

    /** An update could be dropped for coming too soon after the last one. A new notification is not. */
    private void replace(String tag, int id, Notification.Builder builder) {
        manager.cancel(tag, id);
        if (builder != null) {
            manager.notify(tag, id, builder.build());
        }
    }

    private Notification.Builder begin(String channel, String title, String text) {
        return new Notification.Builder(context, channel)
                .setSmallIcon(R.drawable.mark)
                .setColor(context.getColor(R.color.cyan))
                .setContentTitle(title)
                .setContentText(text)
                .setStyle(new Notification.BigTextStyle().bigText(text));
    }

    private Notification.Action action(int label, PendingIntent tap) {
        return new Notification.Action.Builder(null, context.getString(label), tap).build();
    }

    private PendingIntent atOnce(String command, String subject) {
        Intent intent = TapActivity.withTap(new Intent(context, LinkService.class), command, subject);
        return PendingIntent.getService(context, 0, intent, PendingIntent.FLAG_IMMUTABLE);
    }

    private PendingIntent unlocked(String command, String subject) {
        return activity(TapActivity.withTap(new Intent(context, TapActivity.class), command, subject));
    }

    private PendingIntent activity(Intent intent) {
        intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
        return PendingIntent.getActivity(context, 0, intent, PendingIntent.FLAG_IMMUTABLE);
    }

    private NotificationChannel channel(String id, int name, int importance) {
        return new NotificationChannel(id, context.getString(name), importance);
    }
}
