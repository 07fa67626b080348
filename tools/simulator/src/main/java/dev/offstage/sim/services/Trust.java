package dev.offstage.sim.services;

import dev.offstage.sim.os.Call;
import dev.offstage.sim.wm.Scene;

/** Stands in for ITrustManager, which KeyguardManager asks whether the device is locked. */
public record Trust(Scene scene) {
    boolean isDeviceLocked(Call call) {
        return scene.locked;
    }

    boolean isDeviceSecure(Call call) {
        return true;
    }
}
