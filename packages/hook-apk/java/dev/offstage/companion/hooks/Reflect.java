package dev.offstage.companion.hooks;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Finds system_server's methods, which our class loader cannot see. The API check verifies each name on each level. */
final class Reflect {
    static ClassLoader loader;

    private Reflect() {}

    /** Takes {@code "a.B#method(int,a.C)"}. */
    static Method method(String signature) throws ReflectiveOperationException {
        String[] parts = signature.split("[#()]", -1);
        for (Method method : overloads(loader.loadClass(parts[0]), parts[1])) {
            String parameters = Arrays.stream(method.getParameterTypes())
                    .map(Class::getName)
                    .collect(Collectors.joining(","));
            if (parameters.equals(parts[2])) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(signature);
    }

    /** The methods of a class that only some vendors ship. Empty on other phones. */
    static List<Method> vendorMethods(String className, String name) {
        try {
            return overloads(loader.loadClass(className), name);
        } catch (ClassNotFoundException absent) {
            return List.of();
        }
    }

    private static List<Method> overloads(Class<?> type, String name) {
        List<Method> methods = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                methods.add(method);
            }
        }
        return methods;
    }
}
