package dev.offstage.sim.os;

import android.os.Binder;
import android.os.DeadObjectException;
import android.os.IBinder;
import android.os.Parcel;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** A Binder belongs to the process that made it, and acts as a proxy towards every other. */
public final class RemoteBinders {
    private static final Map<Object, WeakReference<AndroidProcess>> OWNERS =
            Collections.synchronizedMap(new WeakHashMap<>());
    private static final Set<List<Object>> DEATH_LINKS = ConcurrentHashMap.newKeySet();

    private RemoteBinders() {}

    public static void install() {
        Hooks.on(Binder.class, "__constructor__", call -> {
            OWNERS.put(call.self, new WeakReference<>(call.caller));
            return call.proceed();
        });
        Hooks.on(Binder.class, "transact", RemoteBinders::transact);
        Hooks.on(Binder.class, "isBinderAlive pingBinder", call -> livingOwner(call) != null);
        Hooks.on(Binder.class, "linkToDeath", RemoteBinders::linkToDeath);
        Hooks.on(Binder.class, "unlinkToDeath", call -> DEATH_LINKS.remove(List.of(call.self, call.arguments[0])));
    }

    private static Object transact(Call call) throws Throwable {
        call.caller.checkAlive();
        AndroidProcess owner = livingOwner(call);
        if (owner == null) throw new DeadObjectException();
        if (owner == call.caller) return call.proceed();
        if ((call.integer(1) & IBinder.FLAG_ONEWAY) == 0) return Identity.transact(call.caller, owner, call::proceed);
        // The sender recycles its parcel as soon as this returns.
        Parcel sent = call.get(Parcel.class);
        Parcel data = Parcel.obtain();
        data.appendFrom(sent, 0, sent.dataSize());
        call.arguments[1] = data;
        call.arguments[2] = Parcel.obtain();
        owner.deliver(() -> Identity.transact(call.caller, owner, call::proceed));
        return true;
    }

    private static Object linkToDeath(Call call) throws DeadObjectException {
        AndroidProcess owner = livingOwner(call);
        if (owner == null) throw new DeadObjectException();
        if (owner == call.caller || owner == AndroidProcess.SYSTEM) return null;
        List<Object> link = List.of(call.self, call.arguments[0]);
        IBinder.DeathRecipient recipient = call.get(IBinder.DeathRecipient.class);
        DEATH_LINKS.add(link);
        owner.onDeath(() -> {
            if (!DEATH_LINKS.remove(link)) return;
            // The services have dropped what a process held by the time that kill returns.
            if (call.caller == AndroidProcess.SYSTEM) recipient.binderDied();
            else call.caller.deliver(() -> Reflect.call(recipient, "binderDied", call.self));
        });
        return null;
    }

    private static AndroidProcess livingOwner(Call call) {
        WeakReference<AndroidProcess> known = OWNERS.get(call.self);
        AndroidProcess owner = known == null ? AndroidProcess.SYSTEM : known.get();
        return owner != null && owner.isAlive() ? owner : null;
    }
}
