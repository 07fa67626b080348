package dev.offstage.sim.boot;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.robolectric.internal.bytecode.Interceptor;
import org.robolectric.internal.bytecode.MethodRef;
import org.robolectric.internal.bytecode.MethodSignature;
import org.robolectric.util.Function;

/** Gives the framework's calls of System.nanoTime and currentTimeMillis back to the JDK; Robolectric freezes them. */
public final class RealTime extends Interceptor {
    public RealTime() {
        super(new MethodRef(System.class, "nanoTime"), new MethodRef(System.class, "currentTimeMillis"));
    }

    @Override
    public Function<Object, Object> handle(MethodSignature method) {
        return (caller, self, arguments) ->
                method.methodName.equals("nanoTime") ? System.nanoTime() : System.currentTimeMillis();
    }

    @Override
    public MethodHandle getMethodHandle(String name, MethodType type)
            throws NoSuchMethodException, IllegalAccessException {
        return MethodHandles.publicLookup().findStatic(System.class, name, MethodType.methodType(long.class));
    }
}
