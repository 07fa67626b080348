package dev.offstage.sim;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** A kind of phone: an Android version, and the ways in which its vendor departs from it. */
public enum Profile {
    ANDROID_11(30),
    ANDROID_13(33),
    ANDROID_14(34),
    ANDROID_15(35),
    ANDROID_16(36),
    ANDROID_17(37),
    NO_TRUSTED_DISPLAY(35, Quirk.SHELL_LACKS_TRUSTED_DISPLAY),
    INJECTION_BLOCKED(35, Quirk.INJECTION_NEEDS_SETTING),
    SAMSUNG(35, Quirk.SAMSUNG_FRAMEWORK);

    public enum Quirk {
        SHELL_LACKS_TRUSTED_DISPLAY,
        INJECTION_NEEDS_SETTING,
        SAMSUNG_FRAMEWORK
    }

    private final int apiLevel;
    private final Set<Quirk> quirks;

    Profile(int apiLevel, Quirk... quirks) {
        this.apiLevel = apiLevel;
        this.quirks = Set.of(quirks);
    }

    public static Profile named(String name) {
        return Arrays.stream(values())
                .filter(profile -> profile.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no profile " + name + ". Choose one of " + Arrays.toString(values()) + "."));
    }

    public int apiLevel() {
        return apiLevel;
    }

    public boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
