package dev.offstage.sim.wm;

import android.content.res.Configuration;
import android.graphics.Point;
import android.os.Build;
import android.provider.Settings;
import android.view.IWindowSession;
import android.view.WindowManager;
import android.window.WindowContextInfo;
import dev.offstage.sim.os.Also;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Ignores;
import dev.offstage.sim.pm.Permissions;
import dev.offstage.sim.services.AppOpsService;
import dev.offstage.sim.services.SettingsProvider;

/** Stands in for IWindowManager. */
@Ignores({"syncInputTransactions", "useBLAST", "hasNavigationBar"})
public final class WindowService {
    private final Scene scene;
    private final Permissions permissions;
    private final SettingsProvider settings;
    private final AppOpsService appOps;

    public WindowService(Scene scene, Permissions permissions, AppOpsService appOps, SettingsProvider settings) {
        this.settings = settings;
        this.appOps = appOps;
        this.scene = scene;
        this.permissions = permissions;
    }

    IWindowSession openSession(Call call) {
        return Binders.standIn(IWindowSession.class, new WindowSession(scene, permissions, appOps), scene);
    }

    @Also({"getAnimationScale"})
    float getCurrentAnimatorScale(Call call) {
        return 1;
    }

    /** A window context gets its display's configuration once; it is not told of changes. */
    @Also({"attachToDisplayContent", "attachWindowContextToDisplayContent"})
    Object attachWindowContextToDisplayArea(Call call) {
        Screen screen = scene.screen(call.last(int.class));
        if (screen == null) return null;
        Configuration configuration = new Configuration(screen.configuration);
        return Build.VERSION.SDK_INT >= 35 ? new WindowContextInfo(configuration, screen.id) : configuration;
    }

    boolean isInTouchMode(Call call) {
        return true;
    }

    boolean isKeyguardLocked(Call call) {
        return scene.locked;
    }

    boolean isKeyguardSecure(Call call) {
        return true;
    }

    void lockNow(Call call) {
        permissions.enforce(call, "DEVICE_POWER");
        scene.locked = true;
        scene.update();
    }

    @Also({"freezeRotation"})
    void freezeDisplayRotation(Call call) {
        int rotation = call.last(int.class);
        if (rotation < -1 || rotation > 3) {
            throw new IllegalArgumentException("Rotation argument must be -1 or a valid rotation constant.");
        }
        setRotationLock(call, true, rotation);
    }

    @Also({"thawRotation"})
    void thawDisplayRotation(Call call) {
        setRotationLock(call, false, -1);
    }

    @Also({"isRotationFrozen"})
    boolean isDisplayRotationFrozen(Call call) {
        Screen screen = rotating(call);
        return screen != null && screen.rotationFrozen;
    }

    private void setRotationLock(Call call, boolean frozen, int rotation) {
        permissions.enforce(call, "SET_ORIENTATION");
        Screen screen = rotating(call);
        if (screen == null) return;
        screen.rotationFrozen = frozen;
        if (frozen) screen.userRotation = rotation < 0 ? screen.rotation : rotation;
        if (screen.isMain()) {
            settings.put("system", Settings.System.ACCELEROMETER_ROTATION, frozen ? "0" : "1");
            settings.put("system", Settings.System.USER_ROTATION, Integer.toString(screen.userRotation));
        }
        scene.update();
    }

    private Screen rotating(Call call) {
        return call.name.contains("Display") ? scene.screen(call.integer(0)) : scene.main();
    }

    int getDefaultDisplayRotation(Call call) {
        return scene.main().rotation;
    }

    @Also({"getBaseDisplaySize"})
    void getInitialDisplaySize(Call call) {
        Screen screen = scene.screen(call.integer(0));
        if (screen != null) call.get(Point.class).set(screen.info.logicalWidth, screen.info.logicalHeight);
    }

    @Also({"getBaseDisplayDensity"})
    int getInitialDisplayDensity(Call call) {
        Screen screen = scene.screen(call.integer(0));
        return screen == null ? -1 : screen.info.logicalDensityDpi;
    }

    @Also({"setShouldShowIme"})
    void setDisplayImePolicy(Call call) {
        permissions.enforce(call, "INTERNAL_SYSTEM_WINDOW");
        Screen screen = scene.screen(call.integer(0));
        if (screen == null) return;
        if (!screen.isTrusted()) {
            throw new SecurityException("Attempted to set IME policy to an untrusted virtual display: " + screen.id);
        }
        screen.imePolicy = call.arguments[1] instanceof Integer policy ? policy : call.get(boolean.class) ? 0 : 1;
    }

    int getDisplayImePolicy(Call call) {
        permissions.enforce(call, "INTERNAL_SYSTEM_WINDOW");
        Screen screen = scene.screen(call.integer(0));
        if (screen == null) return WindowManager.DISPLAY_IME_POLICY_FALLBACK_DISPLAY;
        return screen.isMain() ? WindowManager.DISPLAY_IME_POLICY_LOCAL : screen.imePolicy;
    }

    boolean shouldShowIme(Call call) {
        return getDisplayImePolicy(call) == WindowManager.DISPLAY_IME_POLICY_LOCAL;
    }
}
