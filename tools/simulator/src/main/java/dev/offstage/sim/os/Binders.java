package dev.offstage.sim.os;

import android.os.Binder;
import android.os.IBinder;
import android.os.IInterface;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.ServiceManager;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The service manager. A binder call runs on the caller's thread, as system_server, with the caller's identity. */
public final class Binders {
    private static final Map<String, IBinder> SERVICES = new ConcurrentHashMap<>();

    private Binders() {}

    public static void install() {
        Hooks.on(ServiceManager.class, "getService checkService waitForService", call -> {
            IBinder service = SERVICES.get(call.string(0));
            return service != null ? service : call.proceed();
        });
    }

    public static void publish(String name, IInterface service) {
        SERVICES.put(name, service.asBinder());
    }

    /** A binder interface that the stand-in answers, one call at a time under the lock. */
    public static <T> T standIn(Class<T> type, Object service, Object lock) {
        StandIn standIn = new StandIn(service);
        return proxy(type, (method, call) -> {
            if (standIn.isUnlocked(call.name)) return standIn.answer(method, call);
            synchronized (lock) {
                return standIn.answer(method, call);
            }
        });
    }

    /** The same for a stand-in that does its own locking. */
    public static <T> T standIn(Class<T> type, Object service) {
        return proxy(type, new StandIn(service)::answer);
    }

    public static <T> T proxy(Class<T> type, Server server) {
        Binder binder = new Binder();
        Object proxy = Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, given) -> {
            if (method.getName().equals("asBinder")) return binder;
            Object[] arguments = given == null ? new Object[0] : given;
            if (method.getDeclaringClass() == Object.class) {
                return method.getName().equals("equals") ? self == arguments[0] : method.invoke(binder);
            }
            Call call = new Call(null, method.getName(), method.getParameterTypes(), arguments, null);
            call.caller.checkAlive();
            Object result = Identity.transact(call.caller, AndroidProcess.SYSTEM, () -> server.answer(method, call));
            return result == null ? Reflect.zero(method.getReturnType()) : result;
        });
        binder.attachInterface((IInterface) proxy, type.getName());
        return type.cast(proxy);
    }

    /** What the other process would receive: a copy that shares nothing with the sender's object. */
    public static <T extends Parcelable> T copy(T value, Parcelable.Creator<T> creator) {
        if (value == null) return null;
        Parcel parcel = Parcel.obtain();
        try {
            value.writeToParcel(parcel, 0);
            parcel.setDataPosition(0);
            return creator.createFromParcel(parcel);
        } finally {
            parcel.recycle();
        }
    }

    public interface Server {
        Object answer(Method method, Call call) throws Throwable;
    }
}
