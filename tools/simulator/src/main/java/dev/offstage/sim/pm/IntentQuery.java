package dev.offstage.sim.pm;

import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageParser;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the components that an intent names or matches, best first. */
record IntentQuery(Packages packages, Intent intent, String type, boolean defaultOnly, int user) {
    <T extends ComponentInfo> List<ResolveInfo> among(Function<InstalledApp, List<InstalledApp.Component<T>>> kind) {
        return packages.of(user)
                .filter(app ->
                        intent.getPackage() == null || intent.getPackage().equals(app.name()))
                .flatMap(app -> kind.apply(app).stream())
                .filter(component -> component.info().enabled)
                .flatMap(component -> match(component).stream())
                .sorted(Comparator.<ResolveInfo>comparingInt(found -> -found.priority)
                        .thenComparingInt(found -> -found.match))
                .collect(Collectors.toList());
    }

    private Optional<ResolveInfo> match(InstalledApp.Component<?> component) {
        if (intent.getComponent() != null) {
            boolean isNamed = intent.getComponent().equals(component.info().getComponentName());
            return isNamed ? Optional.of(describe(component.info())) : Optional.empty();
        }
        if (intent.getAction() == null && intent.getData() == null && type == null) return Optional.empty();
        for (IntentFilter filter : component.filters()) {
            int quality = filter.match(
                    intent.getAction(), type, intent.getScheme(), intent.getData(), intent.getCategories(), "Packages");
            boolean isDefault = filter.hasCategory(Intent.CATEGORY_DEFAULT);
            if (quality < 0 || defaultOnly && !isDefault) continue;
            ResolveInfo found = describe(component.info());
            found.match = quality;
            found.priority = filter.getPriority();
            found.isDefault = isDefault;
            if (filter instanceof PackageParser.IntentInfo labelled) {
                found.labelRes = labelled.labelRes;
                found.nonLocalizedLabel = labelled.nonLocalizedLabel;
            }
            return Optional.of(found);
        }
        return Optional.empty();
    }

    private ResolveInfo describe(ComponentInfo component) {
        ResolveInfo found = new ResolveInfo();
        if (component instanceof ActivityInfo activity) found.activityInfo = packages.forUser(activity, user);
        else found.serviceInfo = packages.forUser((ServiceInfo) component, user);
        return found;
    }
}
