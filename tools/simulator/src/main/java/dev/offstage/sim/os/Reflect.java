package dev.offstage.sim.os;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.robolectric.util.Util;

/** Reaches into the framework in ways that hold across its versions. A Class as the target means a static member. */
public final class Reflect {
    private static final Map<List<Object>, Method> METHODS = new ConcurrentHashMap<>();
    private static final Comparator<Executable> PUBLIC_THEN_LONGEST = Comparator.<Executable, Boolean>comparing(
                    member -> Modifier.isPublic(member.getModifiers()))
            .thenComparing(Executable::getParameterCount);

    private Reflect() {}

    public static Class<?> type(String name) {
        try {
            return Class.forName(name, false, Reflect.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("unchecked")
    public static <T> T get(Object target, String name) {
        try {
            return (T) existingField(target, name).get(target);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void set(Object target, String name, Object value) {
        try {
            existingField(target, name).set(target, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** For a field that only some versions have. */
    public static void setIfPresent(Object target, String name, Object value) {
        if (has(target, name)) set(target, name, value);
    }

    public static boolean has(Object target, String fieldName) {
        return field(target, fieldName) != null;
    }

    /**
     * Calls the longest public overload, or else the longest. Each parameter takes the first unused value of its type,
     * and is zero or null if there is none.
     */
    @SuppressWarnings("unchecked")
    public static <T> T call(Object target, String name, Object... values) {
        Method method = method(classOf(target), name);
        return (T) invoke(method, target, match(method, values));
    }

    /** Constructs by the rules of {@link #call}. */
    public static <T> T create(Class<T> type, Object... values) {
        Constructor<?> constructor = Arrays.stream(type.getDeclaredConstructors())
                .filter(candidate -> !candidate.isSynthetic())
                .max(PUBLIC_THEN_LONGEST)
                .orElseThrow();
        return type.cast(invoke(constructor, null, match(constructor, values)));
    }

    public static Object zero(Class<?> type) {
        return type.isPrimitive() && type != void.class ? Array.get(Array.newInstance(type, 1), 0) : null;
    }

    /** Throws what the callee threw, as it is. */
    public static Object invoke(Executable member, Object target, Object[] arguments) {
        try {
            member.setAccessible(true);
            return member instanceof Method method
                    ? method.invoke(target, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw Util.sneakyThrow(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static Method method(Class<?> type, String name) {
        return METHODS.computeIfAbsent(
                List.of(type, name),
                key -> lineage(type)
                        .flatMap(each -> Arrays.stream(each.getDeclaredMethods())
                                .filter(method -> method.getName().equals(name))
                                .max(PUBLIC_THEN_LONGEST)
                                .stream())
                        .findFirst()
                        .orElseThrow(() -> new IllegalStateException(type.getName() + " has no method " + name)));
    }

    private static Object[] match(Executable member, Object[] values) {
        List<Object> unused = new ArrayList<>(Arrays.asList(values));
        Class<?>[] types = member.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Class<?> boxed = MethodType.methodType(types[i]).wrap().returnType();
            int found = 0;
            while (found < unused.size() && !boxed.isInstance(unused.get(found))) found++;
            arguments[i] = found < unused.size() ? unused.remove(found) : zero(types[i]);
        }
        return arguments;
    }

    private static Field existingField(Object target, String name) {
        Field field = field(target, name);
        if (field == null) throw new IllegalStateException(classOf(target).getName() + " has no field " + name);
        field.setAccessible(true);
        return field;
    }

    private static Field field(Object target, String name) {
        for (Class<?> type = classOf(target); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) return field;
            }
        }
        return null;
    }

    private static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.iterate(type, Objects::nonNull, Class::getSuperclass);
    }

    private static Class<?> classOf(Object target) {
        return target instanceof Class<?> type ? type : target.getClass();
    }
}
