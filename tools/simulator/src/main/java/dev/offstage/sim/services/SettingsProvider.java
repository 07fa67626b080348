package dev.offstage.sim.services;

import android.os.Bundle;
import android.provider.Settings;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.pm.Permissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands in for the settings provider. All users share its three tables. */
public final class SettingsProvider {
    private final Permissions permissions;
    private final Map<String, Map<String, String>> tables = Map.of(
            "system", new ConcurrentSkipListMap<>(Map.of(Settings.System.SCREEN_OFF_TIMEOUT, "1800000")),
            "secure", new ConcurrentSkipListMap<>(Map.of(Settings.Secure.ACCESSIBILITY_ENABLED, "0")),
            "global", new ConcurrentSkipListMap<>(Map.of(Settings.Global.ADB_ENABLED, "1")),
            "config", new ConcurrentSkipListMap<>());
    private final List<Runnable> observers = new CopyOnWriteArrayList<>();

    public SettingsProvider(Permissions permissions) {
        this.permissions = permissions;
    }

    public String get(String table, String name) {
        return table(table).get(name);
    }

    /** A null value deletes the setting. */
    public void put(String table, String name, String value) {
        if (value == null) table(table).remove(name);
        else table(table).put(name, value);
        AndroidProcess.SYSTEM.call(() -> {
            observers.forEach(Runnable::run);
            return null;
        });
    }

    public Map<String, String> table(String name) {
        Map<String, String> table = tables.get(name);
        if (table == null) throw new IllegalArgumentException("Invalid namespace '" + name + "'");
        return table;
    }

    public void onChange(Runnable observer) {
        observers.add(observer);
    }

    /** IContentProvider.call ends with the method, such as GET_secure, the setting's name, and extras. */
    Bundle call(Call call) {
        int count = call.arguments.length;
        String[] method = ((String) call.arguments[count - 3]).split("_", 2);
        String name = (String) call.arguments[count - 2];
        if (method[0].equals("GET")) return Bundle.forPair(Settings.NameValueTable.VALUE, get(method[1], name));
        if (method[0].equals("LIST") && !call.caller.isProgram()) {
            Bundle nothing = new Bundle();
            nothing.putSerializable(Settings.NameValueTable.VALUE, new HashMap<String, String>());
            return nothing;
        }
        if (!method[0].equals("PUT") && !method[0].equals("DELETE")) {
            throw new UnsupportedOperationException("The simulator's settings do not know " + String.join("_", method));
        }
        permissions.enforce(call, "WRITE_SECURE_SETTINGS");
        put(method[1], name, method[0].equals("PUT") ? call.last(Bundle.class).getString("value") : null);
        return null;
    }
}
