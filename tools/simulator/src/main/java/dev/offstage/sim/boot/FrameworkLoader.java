package dev.offstage.sim.boot;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import org.robolectric.internal.bytecode.ClassInstrumentor;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.SandboxClassLoader;
import org.robolectric.internal.bytecode.UrlResourceProvider;

/**
 * A class that the profile's Android lacks is missing for apps and programs. Robolectric's shadows name such classes,
 * and get them from the framework that we compiled against.
 */
final class FrameworkLoader extends SandboxClassLoader {
    FrameworkLoader(InstrumentationConfiguration config, Path framework) throws IOException {
        super(config, new UrlResourceProvider(framework.toUri().toURL()), new ClassInstrumentor());
    }

    @Override
    public Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean isFramework = name.startsWith("android.") || name.startsWith("com.android.");
        if (isFramework && getResourceUrl(name.replace('.', '/') + ".class") == null && isAskedByDex()) {
            throw new ClassNotFoundException(name);
        }
        return super.loadClass(name, resolve);
    }

    private static boolean isAskedByDex() {
        return StackWalker.getInstance()
                .walk(frames -> frames.takeWhile(frame -> frame.getMethodName().matches("isAskedByDex|loadClass"))
                        .anyMatch(frame -> frame.getClassName().endsWith(".DexLoader")));
    }

    /** The profile's own build.prop and ICU data come before those on the class path. */
    @Override
    public URL getResource(String name) {
        URL own = getResourceUrl(name);
        return own != null && !name.startsWith("fonts") ? own : super.getResource(name);
    }
}
