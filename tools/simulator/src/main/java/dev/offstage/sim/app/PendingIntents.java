package dev.offstage.sim.app;

import android.app.ActivityManager;
import android.app.PendingIntent;
import android.content.IIntentSender;
import android.content.Intent;
import android.os.UserHandle;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.wm.ActivityStarter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The part of IActivityManager behind PendingIntent, for activities and services. */
public final class PendingIntents {
    private static final int IDENTITY_IGNORES =
            PendingIntent.FLAG_NO_CREATE | PendingIntent.FLAG_CANCEL_CURRENT | PendingIntent.FLAG_UPDATE_CURRENT;

    private final Permissions permissions;
    private final ActivityStarter starter;
    private final StartedServices services;
    private final Map<IIntentSender, Pending> pending = new ConcurrentHashMap<>();

    /** Two are the same one when these agree. Extras do not count. */
    private record Key(
            int type, String packageName, int uid, int requestCode, Intent.FilterComparison filter, int flags) {}

    private record Pending(Key key, Intent intent) {}

    public PendingIntents(Permissions permissions, ActivityStarter starter, StartedServices services) {
        this.permissions = permissions;
        this.starter = starter;
        this.services = services;
    }

    /** Sends it with its creator's rights, as a tap on a notification does. */
    public int send(IIntentSender target, Intent fillIn, boolean byOwner) {
        Pending found = pending.get(target);
        if (found == null) return ActivityManager.START_CANCELED;
        Key key = found.key;
        if ((key.flags & PendingIntent.FLAG_ONE_SHOT) != 0) pending.remove(target);
        Intent intent = new Intent(found.intent);
        if (fillIn != null && (key.flags & PendingIntent.FLAG_IMMUTABLE) == 0) intent.fillIn(fillIn, key.flags);
        int user = UserHandle.getUserId(key.uid);
        switch (key.type) {
            case ActivityManager.INTENT_SENDER_ACTIVITY -> starter.startFor(key.uid, key.packageName, intent, byOwner);
            case ActivityManager.INTENT_SENDER_SERVICE -> services.start(key.uid, intent, false, user, byOwner);
            case ActivityManager.INTENT_SENDER_FOREGROUND_SERVICE ->
                services.start(key.uid, intent, true, user, byOwner);
            default -> {}
        }
        return ActivityManager.START_SUCCESS;
    }

    @Also({"getIntentSenderWithFeature"})
    synchronized IIntentSender getIntentSender(Call call) {
        permissions.enforcePackage(call.caller, call.string(0));
        Intent[] intents = call.get(Intent[].class);
        Intent intent = intents == null ? new Intent() : Binders.copy(intents[intents.length - 1], Intent.CREATOR);
        int flags = call.integer(2);
        Key key = new Key(
                call.integer(0),
                call.string(0),
                call.caller.uid(),
                call.integer(1),
                new Intent.FilterComparison(intent),
                flags & ~IDENTITY_IGNORES);
        IIntentSender existing = pending.keySet().stream()
                .filter(sender -> pending.get(sender).key.equals(key))
                .findFirst()
                .orElse(null);
        if (existing != null && (flags & PendingIntent.FLAG_CANCEL_CURRENT) == 0) {
            if ((flags & PendingIntent.FLAG_UPDATE_CURRENT) != 0) pending.put(existing, new Pending(key, intent));
            return existing;
        }
        if (existing != null) pending.remove(existing);
        if ((flags & PendingIntent.FLAG_NO_CREATE) != 0) return null;
        IIntentSender sender = Binders.standIn(IIntentSender.class, List.of());
        pending.put(sender, new Pending(key, intent));
        return sender;
    }

    int sendIntentSender(Call call) {
        return send(call.get(IIntentSender.class), call.get(Intent.class), false);
    }

    synchronized void cancelIntentSender(Call call) {
        pending.remove(call.get(IIntentSender.class));
    }

    Object getInfoForIntentSender(Call call) {
        Pending found = pending.get(call.get(IIntentSender.class));
        if (found == null) return new ActivityManager.PendingIntentInfo(null, -1, false, 0);
        boolean immutable = (found.key.flags & PendingIntent.FLAG_IMMUTABLE) != 0;
        return new ActivityManager.PendingIntentInfo(found.key.packageName, found.key.uid, immutable, found.key.type);
    }
}
