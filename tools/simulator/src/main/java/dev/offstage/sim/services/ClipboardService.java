package dev.offstage.sim.services;

import android.content.ClipData;
import android.content.ClipDescription;
import android.os.Build;
import android.os.PersistableBundle;
import android.text.TextUtils;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.wm.Scene;
import java.util.Objects;

/** Stands in for IClipboard. A read comes back empty while the phone is locked, or if an app has no focus. */
@Ignores({"addPrimaryClipChangedListener", "removePrimaryClipChangedListener"})
public final class ClipboardService {
    private static final String SUPPRESS_OVERLAY = "com.android.systemui.SUPPRESS_CLIPBOARD_OVERLAY";

    private final Scene scene;
    private final Permissions permissions;
    private ClipData clip;

    public ClipboardService(Scene scene, Permissions permissions) {
        this.scene = scene;
        this.permissions = permissions;
    }

    public String text() {
        return clip == null ? null : Objects.toString(clip.getItemAt(0).getText(), null);
    }

    public void set(ClipData clip) {
        this.clip = clip;
    }

    void setPrimaryClip(Call call) {
        permissions.enforcePackage(call.caller, call.string(0));
        clip = Binders.copy(call.get(ClipData.class), ClipData.CREATOR);
        PersistableBundle extras = clip.getDescription().getExtras();
        boolean suppressed = call.caller.isProgram() && extras != null && extras.getBoolean(SUPPRESS_OVERLAY);
        scene.journal.add(
                "clipboardWrites",
                "package",
                call.string(0),
                "previewShown",
                Build.VERSION.SDK_INT >= 33 && !suppressed);
    }

    void clearPrimaryClip(Call call) {
        permissions.enforcePackage(call.caller, call.string(0));
        clip = null;
    }

    ClipData getPrimaryClip(Call call) {
        permissions.enforcePackage(call.caller, call.string(0));
        boolean mayRead = permissions.holds(call.caller.uid(), "READ_CLIPBOARD_IN_BACKGROUND")
                || scene.screens.stream().anyMatch(screen -> screen.focus != null && screen.focus.owner == call.caller);
        return mayRead && !scene.locked ? Binders.copy(clip, ClipData.CREATOR) : null;
    }

    ClipDescription getPrimaryClipDescription(Call call) {
        ClipData readable = getPrimaryClip(call);
        return readable == null ? null : readable.getDescription();
    }

    boolean hasPrimaryClip(Call call) {
        return getPrimaryClip(call) != null;
    }

    boolean hasClipboardText(Call call) {
        return hasPrimaryClip(call) && !TextUtils.isEmpty(text());
    }
}
