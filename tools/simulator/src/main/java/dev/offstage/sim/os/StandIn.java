package dev.offstage.sim.os;

import android.content.pm.ParceledListSlice;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Answers a binder interface with objects' methods of the same names, each of which takes a {@link Call}. */
final class StandIn {
    private final Map<String, Function<Call, Object>> answers = new HashMap<>();
    private final Set<String> ignored = new HashSet<>();
    private final Set<String> unlocked = new HashSet<>();

    /** @param service the object that answers, or a list of them */
    StandIn(Object service) {
        for (Object part : service instanceof List<?> parts ? parts : List.of(service)) {
            for (Class<?> type = part.getClass(); type != Object.class; type = type.getSuperclass()) learn(part, type);
        }
    }

    Object answer(Method asked, Call call) {
        Class<?> returnType = asked.getReturnType();
        Function<Call, Object> answer = answers.get(call.name);
        if (answer != null) {
            Object result = answer.apply(call);
            if (result instanceof List<?> list && returnType == ParceledListSlice.class) return slice(list);
            return result;
        }
        // Apps ask for far more than a test needs. A program is under test, and must not pass on a made-up answer.
        if (call.caller.isProgram() && !ignored.contains(call.name)) {
            throw new UnsupportedOperationException(
                    "The simulator does not know " + asked.getDeclaringClass().getSimpleName() + "." + call.name
                            + ". Add it to that service's stand-in.");
        }
        if (returnType == ParceledListSlice.class) return slice(List.of());
        if (returnType == List.class) return new ArrayList<>();
        return returnType.isArray() ? Array.newInstance(returnType.getComponentType(), 0) : null;
    }

    boolean isUnlocked(String name) {
        return unlocked.contains(name);
    }

    private void learn(Object part, Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            boolean takesCall = Arrays.equals(method.getParameterTypes(), new Class<?>[] {Call.class});
            if (!takesCall || Modifier.isPrivate(method.getModifiers())) continue;
            Function<Call, Object> answer = call -> Reflect.invoke(method, part, new Object[] {call});
            answers.putIfAbsent(method.getName(), answer);
            if (method.isAnnotationPresent(Unlocked.class)) unlocked.add(method.getName());
            Also also = method.getAnnotation(Also.class);
            if (also != null) Arrays.stream(also.value()).forEach(name -> answers.putIfAbsent(name, answer));
        }
        Ignores ignores = type.getAnnotation(Ignores.class);
        if (ignores != null) ignored.addAll(List.of(ignores.value()));
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Object slice(List<?> list) {
        return new ParceledListSlice(new ArrayList<>(list));
    }
}
