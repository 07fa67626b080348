package dev.offstage.sim.commands;

import android.os.SystemProperties;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.robolectric.shadows.ShadowSystemProperties;

/** getprop and setprop, over the same properties that Android's classes read. */
public final class Properties {
    /** Android offers no way to list properties, so a bare getprop shows these and any that were set. */
    private final Set<String> listed = new ConcurrentSkipListSet<>(List.of(
            "ro.build.fingerprint",
            "ro.build.id",
            "ro.build.type",
            "ro.build.version.codename",
            "ro.build.version.release",
            "ro.build.version.sdk",
            "ro.build.version.security_patch",
            "ro.product.brand",
            "ro.product.cpu.abi",
            "ro.product.manufacturer"));

    public String get(String name) {
        return SystemProperties.get(name);
    }

    public void set(String name, String value) {
        ShadowSystemProperties.override(name, value);
        listed.add(name);
    }

    int getprop(Call call) throws IOException {
        if (call.hasNext()) {
            return call.println(
                    SystemProperties.get(call.next(), call.restOr("").get(0)));
        }
        StringBuilder all = new StringBuilder();
        listed.forEach(name -> all.append("[%s]: [%s]\n".formatted(name, get(name))));
        return call.print(all.toString());
    }

    int setprop(Call call) {
        String name = call.next();
        String value = call.next();
        if (name.startsWith("ro.")) {
            throw new CommandError("Failed to set property '%s' to '%s'.".formatted(name, value));
        }
        set(name, value);
        return 0;
    }
}
