package dev.offstage.sim.os;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.robolectric.shadow.api.Shadow;

/** Joins one overload of a framework method to its hook. */
final class HookedMethod {
    private final Class<?> owner;
    private final String name;
    private final MethodType type;
    private final boolean isStatic;
    private final Class<?>[] parameters;
    private final MethodHandle shadow;
    private final Hook hook;
    private volatile Method original;

    HookedMethod(Class<?> owner, String name, MethodType type, boolean isStatic, MethodHandle shadow, Hook hook) {
        this.owner = owner;
        this.name = name;
        this.type = type;
        this.isStatic = isStatic;
        this.parameters = (isStatic ? type : type.dropParameterTypes(0, 1)).parameterArray();
        this.shadow = shadow;
        this.hook = hook;
    }

    MethodHandle handle() throws IllegalAccessException {
        MethodHandle entry = MethodHandles.lookup()
                .unreflect(Reflect.method(HookedMethod.class, "enter"))
                .bindTo(this);
        if (isStatic) entry = MethodHandles.insertArguments(entry, 0, (Object) null);
        return entry.asCollector(Object[].class, parameters.length).asType(type);
    }

    Object enter(Object self, Object[] arguments) throws Throwable {
        Object result = hook.answer(new Call(self, name, parameters, arguments, this::proceed));
        return result == null ? Reflect.zero(type.returnType()) : result;
    }

    private Object proceed(Call call) throws Throwable {
        if (shadow != null) {
            if (isStatic) return shadow.invokeWithArguments(call.arguments);
            Object receiver = shadow.type().parameterType(0) == owner ? call.self : Shadow.extract(call.self);
            return shadow.bindTo(receiver).invokeWithArguments(call.arguments);
        }
        if (original == null) {
            original = owner.getDeclaredMethod(Shadow.directMethodName(owner.getName(), name), parameters);
        }
        return Reflect.invoke(original, call.self, call.arguments);
    }
}
