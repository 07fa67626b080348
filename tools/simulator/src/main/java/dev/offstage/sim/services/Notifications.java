package dev.offstage.sim.services;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.pm.ParceledListSlice;
import android.os.Build;
import android.os.UserHandle;
import android.service.notification.StatusBarNotification;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.Permissions;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The part of INotificationManager that keeps channels and what is posted. Nothing is drawn. */
public final class Notifications {
    private final Permissions permissions;

    private final Map<List<Object>, NotificationChannel> channels = new LinkedHashMap<>();
    private final Map<Key, Posted> posted = new LinkedHashMap<>();

    private record Key(String packageName, int uid, String tag, int id) {}

    private record Posted(Key key, Notification content, int importance, boolean ofService, long time) {
        String extra(String name) {
            return Objects.toString(content.extras.getCharSequence(name), null);
        }

        List<Notification.Action> actions() {
            return content.actions == null ? List.of() : List.of(content.actions);
        }
    }

    public Notifications(Permissions permissions) {
        this.permissions = permissions;
    }

    /** False if its channel does not exist. Without the permission it is dropped and counts as posted. */
    public synchronized boolean post(AndroidProcess app, String tag, int id, Notification content, boolean ofService) {
        NotificationChannel channel = channels.get(Arrays.asList(app.uid(), content.getChannelId()));
        if (channel == null) return false;
        Key key = new Key(app.name(), app.uid(), tag, id);
        boolean belongsToService = ofService || posted.containsKey(key) && posted.get(key).ofService;
        if (isAllowed(app) && channel.getImportance() != NotificationManager.IMPORTANCE_NONE) {
            posted.put(
                    key,
                    new Posted(
                            key,
                            content.clone(),
                            channel.getImportance(),
                            belongsToService,
                            System.currentTimeMillis()));
        }
        return true;
    }

    /** Its service has left the foreground. */
    public synchronized void detach(AndroidProcess app, int id, boolean remove) {
        posted.computeIfPresent(
                new Key(app.name(), app.uid(), null, id),
                (key, old) -> remove ? null : new Posted(key, old.content, old.importance, false, old.time));
    }

    public synchronized void removeAll(String packageName) {
        posted.keySet().removeIf(key -> key.packageName.equals(packageName));
    }

    /** What a tap on the notification with this title sends. */
    public synchronized PendingIntent tap(String packageName, String title) {
        Posted found = of(packageName)
                .filter(each -> title.equals(each.extra(Notification.EXTRA_TITLE)))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException(packageName + " shows no notification \"" + title + "\"."));
        if ((found.content.flags & Notification.FLAG_AUTO_CANCEL) != 0 && !found.ofService) posted.remove(found.key);
        return found.content.contentIntent;
    }

    /** What the button with this label sends. */
    public synchronized PendingIntent action(String packageName, String label) {
        return of(packageName)
                .flatMap(each -> each.actions().stream())
                .filter(action -> label.contentEquals(action.title))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(packageName + " shows no action \"" + label + "\"."))
                .actionIntent;
    }

    public synchronized List<StatusBarNotification> active() {
        return posted.values().stream()
                .map(each -> new StatusBarNotification(
                        each.key.packageName,
                        each.key.packageName,
                        each.key.id,
                        each.key.tag,
                        each.key.uid,
                        0,
                        each.content,
                        UserHandle.getUserHandleForUid(each.key.uid),
                        null,
                        each.time))
                .toList();
    }

    public synchronized List<Map<String, Object>> describe() {
        return posted.values().stream().map(Notifications::describe).toList();
    }

    @Also({"areNotificationsEnabledForPackage"})
    boolean areNotificationsEnabled(Call call) {
        return isAllowed(call.caller);
    }

    synchronized void createNotificationChannels(Call call) {
        for (Object each : call.get(ParceledListSlice.class).getList()) {
            NotificationChannel channel = (NotificationChannel) each;
            channels.putIfAbsent(List.of(call.caller.uid(), channel.getId()), channel);
        }
    }

    synchronized NotificationChannel getNotificationChannel(Call call) {
        return channels.get(Arrays.asList(call.caller.uid(), call.last(String.class)));
    }

    synchronized List<NotificationChannel> getNotificationChannels(Call call) {
        return channels.entrySet().stream()
                .filter(channel -> channel.getKey().get(0).equals(call.caller.uid()))
                .map(Map.Entry::getValue)
                .toList();
    }

    synchronized void deleteNotificationChannel(Call call) {
        channels.remove(List.of(call.caller.uid(), call.string(1)));
    }

    void enqueueNotificationWithTag(Call call) {
        permissions.enforcePackage(call.caller, call.string(0));
        post(call.caller, call.string(2), call.integer(0), call.get(Notification.class), false);
    }

    /** An app cannot cancel its foreground service's notification. */
    @Also({"cancelAllNotifications"})
    synchronized void cancelNotificationWithTag(Call call) {
        boolean all = call.name.equals("cancelAllNotifications");
        Key named = new Key(call.caller.name(), call.caller.uid(), call.string(2), call.integer(0));
        posted.values().removeIf(each -> !each.ofService && (all ? each.key.uid == named.uid : each.key.equals(named)));
    }

    private boolean isAllowed(AndroidProcess app) {
        return Build.VERSION.SDK_INT < 33 || permissions.holds(app.uid(), "POST_NOTIFICATIONS");
    }

    private Stream<Posted> of(String packageName) {
        return posted.values().stream().filter(each -> each.key.packageName.equals(packageName));
    }

    private static Map<String, Object> describe(Posted each) {
        Notification content = each.content;
        return Journal.entry(
                "package",
                each.key.packageName,
                "id",
                each.key.id,
                "tag",
                each.key.tag,
                "channel",
                content.getChannelId(),
                "importance",
                each.importance,
                "ongoing",
                (content.flags & Notification.FLAG_ONGOING_EVENT) != 0,
                "foregroundService",
                each.ofService,
                "time",
                each.time,
                "title",
                each.extra(Notification.EXTRA_TITLE),
                "text",
                each.extra(Notification.EXTRA_TEXT),
                "subText",
                each.extra(Notification.EXTRA_SUB_TEXT),
                "progress",
                content.extras.getInt(Notification.EXTRA_PROGRESS),
                "progressMax",
                content.extras.getInt(Notification.EXTRA_PROGRESS_MAX),
                "actions",
                each.actions().stream().map(action -> action.title.toString()).toList());
    }
}
