package dev.offstage.daemon.undo;

import android.app.AppOpsManager;
import android.content.pm.PackageManager;
import android.os.Process;
import android.provider.Settings;
import dev.offstage.daemon.android.Activities;
import dev.offstage.daemon.android.AppOps;
import dev.offstage.daemon.android.Packages;
import java.util.HashSet;
import java.util.Set;
import org.json.JSONArray;

/** Everything that we change on the phone and must put back. */
public final class Tweaks {
    private static final String IGNORED = Integer.toString(AppOpsManager.MODE_IGNORED);
    private static final String SHELL = "com.android.shell";

    private final Journal journal = new Journal();
    private final Packages packages;

    public Tweaks(Packages packages) {
        this.packages = packages;
    }

    /** Returns whether an earlier daemon had left changes in place. */
    public boolean recover() throws Exception {
        return journal.recover();
    }

    public void restoreAll() throws Exception {
        journal.undo(knob -> true);
    }

    /** Makes exactly these apps, given as rows of package and user, silent. Returns those that Android kept loud. */
    public JSONArray muteOnly(JSONArray apps) throws Exception {
        Set<String> wanted = new HashSet<>();
        JSONArray loud = new JSONArray();
        for (int i = 0; i < apps.length(); i++) {
            String name = apps.getJSONArray(i).getString(0);
            try {
                int uid = packages.uid(name, apps.getJSONArray(i).getInt(1));
                // The system's own packages also play the owner's ringtone and calls.
                if (uid % Packages.UIDS_PER_USER < Process.FIRST_APPLICATION_UID) {
                    continue;
                }
                boolean silent = true;
                for (int op : new int[] {AppOps.PLAY_AUDIO, AppOps.TAKE_AUDIO_FOCUS}) {
                    String knob = Knob.appOp(op, uid, name);
                    wanted.add(knob);
                    silent &= journal.isChanged(knob) || silence(knob);
                }
                if (!silent) {
                    loud.put(name);
                }
            } catch (SecurityException vendorForbidsIt) {
                loud.put(name);
            } catch (PackageManager.NameNotFoundException notAnApp) {
                System.err.println("No app to mute: " + name);
            }
        }
        journal.undo(knob -> knob.startsWith(Knob.APP_OP) && !wanted.contains(knob));
        return loud;
    }

    /** Whether this phone lets us mute. It is tried on the shell, which has no sound to lose. */
    public boolean tryMuting() throws Exception {
        String knob = Knob.appOp(AppOps.PLAY_AUDIO, Process.SHELL_UID, SHELL);
        try {
            return silence(knob);
        } finally {
            journal.undo(knob::equals);
        }
    }

    private boolean silence(String knob) throws Exception {
        journal.change(knob, IGNORED);
        return IGNORED.equals(Knob.read(knob));
    }

    public void lockMainRotation(int rotation) throws Exception {
        journal.change(Knob.ROTATION, true + " " + rotation);
    }

    public void restoreMainRotation() throws Exception {
        journal.undo(Knob.ROTATION::equals);
    }

    /** Adds an accessibility service to those that the owner has on. Null puts the settings back. */
    public void enableService(String service) throws Exception {
        if (service == null) {
            journal.undo(knob -> knob.startsWith(Knob.SETTING));
            return;
        }
        int user = Activities.currentUser();
        String list = Knob.setting(user, Settings.Secure.ENABLED_ACCESSIBILITY_SERVICES);
        String enabled = Knob.read(list);
        if (enabled == null || !enabled.contains(service)) {
            // First, because the system sets this one itself as soon as the list changes.
            journal.change(Knob.setting(user, Settings.Secure.ACCESSIBILITY_ENABLED), "1");
            journal.change(list, enabled == null || enabled.isEmpty() ? service : enabled + ":" + service);
        }
    }
}
