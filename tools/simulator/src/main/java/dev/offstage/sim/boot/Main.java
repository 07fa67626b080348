package dev.offstage.sim.boot;

import dev.offstage.sim.Options;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.robolectric.android.AndroidSdkShadowMatcher;
import org.robolectric.config.AndroidConfigurer;
import org.robolectric.interceptors.AndroidInterceptors;
import org.robolectric.internal.ShadowProvider;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.Interceptor;
import org.robolectric.internal.bytecode.Interceptors;
import org.robolectric.internal.bytecode.Sandbox;
import org.robolectric.internal.bytecode.ShadowMap;
import org.robolectric.internal.bytecode.ShadowProviders;
import org.robolectric.internal.bytecode.ShadowWrangler;

/** Makes a Robolectric sandbox around the profile's framework and boots the phone inside it. */
public final class Main {
    /** Robolectric's jars leave system_server's classes as they are; these need hooks, or have native methods. */
    private static final List<String> HOOKED_SERVER_CLASSES = List.of(
            "com.android.server.display.DisplayControl",
            "com.android.server.display.LocalDisplayAdapter",
            "com.android.server.display.LogicalDisplayMapper",
            "com.android.server.display.VirtualDisplayAdapter$VirtualDisplayDevice");

    private Main() {}

    public static void main(String[] arguments) {
        try {
            Sandbox sandbox = sandbox(Options.parse(arguments));
            Thread.currentThread().setContextClassLoader(sandbox.getRobolectricClassLoader());
            sandbox.getRobolectricClassLoader()
                    .loadClass("dev.offstage.sim.boot.Boot")
                    .getMethod("run", String[].class)
                    .invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException | IOException | RuntimeException e) {
            (e instanceof InvocationTargetException ? e.getCause() : e).printStackTrace();
            System.exit(1);
        }
    }

    private static Sandbox sandbox(Options options) throws IOException {
        ShadowProviders shadows = new ShadowProviders(ServiceLoader.load(ShadowProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
        List<Interceptor> jdkCalls = new ArrayList<>(AndroidInterceptors.all());
        jdkCalls.add(new RealTime());
        Interceptors interceptors = new Interceptors(jdkCalls);

        InstrumentationConfiguration.Builder config = InstrumentationConfiguration.newBuilder();
        new AndroidConfigurer(shadows).configure(config, interceptors);
        HOOKED_SERVER_CLASSES.forEach(config::addInstrumentedClass);

        Sandbox sandbox = new Sandbox(new FrameworkLoader(config.build(), options.framework));
        ShadowMap map = shadows.getBaseShadowMap();
        sandbox.replaceShadowMap(map);
        var level = new AndroidSdkShadowMatcher(options.profile.apiLevel());
        sandbox.configure(new ShadowWrangler(map, level, interceptors, List.of()), interceptors);
        return sandbox;
    }
}
