package dev.offstage.sim.os;

import android.content.pm.ParceledListSlice;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Answers a binder interface with an object's methods of the same names, each of which takes a {@link Call}. */
final class StandIn {
    private final Object service;
    private final Map<String, Method> answers = new HashMap<>();
    private final Set<String> ignored = new HashSet<>();

    StandIn(Object service) {
        this.service = service;
        for (Class<?> type = service.getClass(); type != Object.class; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!Arrays.equals(method.getParameterTypes(), new Class<?>[] {Call.class})) continue;
                answers.putIfAbsent(method.getName(), method);
                Also also = method.getAnnotation(Also.class);
                if (also != null) Arrays.stream(also.value()).forEach(name -> answers.putIfAbsent(name, method));
            }
            Ignores ignores = type.getAnnotation(Ignores.class);
            if (ignores != null) ignored.addAll(List.of(ignores.value()));
        }
    }

    Object answer(Method asked, Call call) {
        Class<?> returnType = asked.getReturnType();
        Method answer = answers.get(call.name);
        if (answer != null) {
            Object result = Reflect.invoke(answer, service, new Object[] {call});
            if (result instanceof List<?> list && returnType == ParceledListSlice.class) return slice(list);
            return result;
        }
        // Apps ask for far more than a test needs. A program is under test, and must not pass on a made-up answer.
        if (call.caller.isProgram() && !ignored.contains(call.name)) {
            throw new UnsupportedOperationException("The simulator does not know "
                    + asked.getDeclaringClass().getSimpleName() + "." + call.name + ". Add it to "
                    + service.getClass().getSimpleName() + ".");
        }
        if (returnType == ParceledListSlice.class) return slice(List.of());
        if (returnType == List.class) return new ArrayList<>();
        return returnType.isArray() ? Array.newInstance(returnType.getComponentType(), 0) : null;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Object slice(List<?> list) {
        return new ParceledListSlice(new ArrayList<>(list));
    }
}
