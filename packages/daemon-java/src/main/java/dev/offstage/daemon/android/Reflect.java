package dev.offstage.daemon.android;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** All reflection. Each look-up takes one constant string, so that the API check can verify it on every level. */
final class Reflect {
    private Reflect() {}

    /** Takes {@code "a.B#field"}. */
    static Field field(String signature) throws ReflectiveOperationException {
        int hash = signature.indexOf('#');
        Field field = Class.forName(signature.substring(0, hash)).getDeclaredField(signature.substring(hash + 1));
        field.setAccessible(true);
        return field;
    }

    /** Takes {@code "a.B#method(int,a.C)"}. */
    static Method method(String signature) throws ReflectiveOperationException {
        int hash = signature.indexOf('#');
        Method method = Class.forName(signature.substring(0, hash))
                .getDeclaredMethod(signature.substring(hash + 1, signature.indexOf('(')), parameters(signature));
        method.setAccessible(true);
        return method;
    }

    /** Takes {@code "a.B(int,a.C)"}. */
    static Constructor<?> constructor(String signature) throws ReflectiveOperationException {
        Constructor<?> constructor = Class.forName(signature.substring(0, signature.indexOf('(')))
                .getDeclaredConstructor(parameters(signature));
        constructor.setAccessible(true);
        return constructor;
    }

    /** A field of a class that only some vendors ship, or null. */
    static Field vendorField(Object owner, String name) {
        try {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException absent) {
            return null;
        }
    }

    /** Calls a method that came between two API levels, as with a quarterly release, so no level's classes can check it. */
    static Object vendorCall(Object receiver, String name, Object... arguments) throws Exception {
        for (Method method : receiver.getClass().getMethods()) {
            if (method.getName().equals(name) && method.getParameterTypes().length == arguments.length) {
                method.setAccessible(true);
                return call(method, receiver, arguments);
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** Throws what the method threw, so that callers see the same exceptions on every level. */
    static Object call(Method method, Object receiver, Object... arguments) throws Exception {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception ? (Exception) e.getCause() : e;
        }
    }

    private static Class<?>[] parameters(String signature) throws ClassNotFoundException {
        String list = signature.substring(signature.indexOf('(') + 1, signature.length() - 1);
        String[] names = list.isEmpty() ? new String[0] : list.split(",");
        Class<?>[] types = new Class<?>[names.length];
        for (int i = 0; i < names.length; i++) {
            types[i] = switch (names[i]) {
                case "int" -> int.class;
                case "long" -> long.class;
                case "boolean" -> boolean.class;
                default -> Class.forName(names[i]);
            };
        }
        return types;
    }
}
