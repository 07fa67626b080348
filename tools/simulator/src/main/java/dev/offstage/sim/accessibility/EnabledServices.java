package dev.offstage.sim.accessibility;

import android.accessibilityservice.AccessibilityService;
import android.accessibilityservice.AccessibilityServiceInfo;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ResolveInfo;
import android.provider.Settings;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.Packages;
import dev.offstage.sim.services.SettingsProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The accessibility services that apps are told of. None of them runs. */
record EnabledServices(Packages packages, SettingsProvider settings) {
    List<AccessibilityServiceInfo> installed() {
        List<AccessibilityServiceInfo> all = new ArrayList<>();
        for (ResolveInfo service : packages.services(new Intent(AccessibilityService.SERVICE_INTERFACE), null, 0)) {
            AccessibilityServiceInfo info = new AccessibilityServiceInfo();
            info.feedbackType = AccessibilityServiceInfo.FEEDBACK_SPOKEN;
            info.setComponentName(service.serviceInfo.getComponentName());
            Reflect.set(info, "mResolveInfo", service);
            all.add(info);
        }
        return all;
    }

    List<AccessibilityServiceInfo> enabled() {
        String setting = settings.get("secure", Settings.Secure.ENABLED_ACCESSIBILITY_SERVICES);
        List<ComponentName> listed = Arrays.stream(Objects.toString(setting, "").split(":"))
                .map(ComponentName::unflattenFromString)
                .toList();
        List<AccessibilityServiceInfo> enabled = installed();
        enabled.removeIf(service -> !listed.contains(service.getComponentName()));
        return enabled;
    }
}
