package dev.offstage.sim.services;

import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.pm.Permissions;

/** Stands in for IStatusBarService. There is no System UI to draw a shade, so requests are only recorded. */
public record StatusBarService(Permissions permissions, Journal journal) {
    @Also({"expandSettingsPanel", "collapsePanels"})
    void expandNotificationsPanel(Call call) {
        permissions.enforce(call, "EXPAND_STATUS_BAR");
        journal.add("shade", "call", call.name);
    }
}
