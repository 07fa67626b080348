package dev.offstage.sim.os;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.robolectric.internal.bytecode.ClassHandler;
import org.robolectric.internal.bytecode.RobolectricInternals;

/**
 * Replaces framework methods by name. A Robolectric shadow would need one exact signature per Android version; a hook
 * takes every overload on every version.
 */
public final class Hooks implements ClassHandler {
    private static final Map<String, Hook> HOOKS = new ConcurrentHashMap<>();
    private static final Set<String> LINKED = ConcurrentHashMap.newKeySet();

    private final ClassHandler robolectric;
    private final ClassValue<Boolean> unshadowed;

    private Hooks(ClassHandler robolectric, Predicate<Class<?>> isUnshadowed) {
        this.robolectric = robolectric;
        unshadowed = new ClassValue<>() {
            @Override
            protected Boolean computeValue(Class<?> type) {
                return isUnshadowed.test(type);
            }
        };
    }

    public static void install(Predicate<Class<?>> isUnshadowed) {
        ClassHandler robolectric = Reflect.get(RobolectricInternals.class, "classHandler");
        Reflect.set(RobolectricInternals.class, "classHandler", new Hooks(robolectric, isUnshadowed));
    }

    /** @param methods names separated by spaces; {@code __constructor__} is a constructor's body */
    public static void on(String className, String methods, Hook hook) {
        for (String method : methods.split(" ")) {
            String key = className + "." + method;
            if (LINKED.contains(key) || HOOKS.putIfAbsent(key, hook) != null) {
                throw new IllegalStateException(key + " has already run or been hooked");
            }
        }
    }

    public static void on(Class<?> type, String methods, Hook hook) {
        on(type.getName(), methods, hook);
    }

    public static void skip(String className, String methods) {
        on(className, methods, call -> null);
    }

    @Override
    public MethodHandle findShadowMethodHandle(
            Class<?> owner, String name, MethodType type, boolean isStatic, boolean isNative)
            throws IllegalAccessException {
        String key = owner.getName() + "." + name;
        LINKED.add(key);
        MethodHandle shadow = unshadowed.get(owner)
                ? null
                : robolectric.findShadowMethodHandle(owner, name, type, isStatic, isNative);
        Hook hook = HOOKS.get(key);
        return hook == null ? shadow : new HookedMethod(owner, name, type, isStatic, shadow, hook).handle();
    }

    @Override
    public void classInitializing(Class<?> type) {
        robolectric.classInitializing(type);
    }

    @Override
    public MethodHandle getShadowCreator(Class<?> type) {
        return robolectric.getShadowCreator(type);
    }

    @Override
    public Object intercept(String signature, Object self, Object[] arguments, Class<?> caller) throws Throwable {
        return robolectric.intercept(signature, self, arguments, caller);
    }

    /** Robolectric would rewrite the trace once for every frame that the exception leaves. */
    @Override
    public <T extends Throwable> T stripStackTrace(T throwable) {
        return throwable;
    }
}
