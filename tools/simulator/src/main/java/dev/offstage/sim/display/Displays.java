package dev.offstage.sim.display;

import android.content.Context;
import android.graphics.ColorSpace;
import android.graphics.Insets;
import android.graphics.Rect;
import android.hardware.display.DisplayManager;
import android.hardware.display.DisplayManagerInternal;
import android.hardware.display.IDisplayManager;
import android.hardware.display.IVirtualDisplayCallback;
import android.hardware.display.VirtualDisplayConfig;
import android.os.Build;
import android.os.Handler;
import android.os.IBinder;
import android.util.AtomicFile;
import android.view.Display;
import android.view.DisplayAddress;
import android.view.DisplayCutout;
import android.view.DisplayInfo;
import android.view.Surface;
import android.view.SurfaceControl;
import com.android.server.LocalServices;
import dev.offstage.sim.os.Binders;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Reflect;
import java.io.File;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.robolectric.shadow.api.Shadow;

/** Runs system_server's own DisplayManagerService. The main screen is a virtual device that calls itself the panel. */
public final class Displays {
    public static final int PANEL_WIDTH = 1080;
    public static final int PANEL_HEIGHT = 2400;
    public static final int PANEL_DENSITY = 420;
    private static final String SERVER = "com.android.server.display.";
    private static final String PANEL = "Built-in Screen";
    /** DisplayDeviceInfo's flags: may be the default, rotates, secure, protected buffers, trusted. */
    private static final int PANEL_FLAGS = 0x1 | 0x2 | 0x4 | 0x8 | 0x2000;

    private static final int DEVICE_CHANGED = 2;

    private final Compositor compositor;
    private final Map<IBinder, Integer> idsByToken = new ConcurrentHashMap<>();
    private final Map<Integer, Integer> requestedFlags = new ConcurrentHashMap<>();
    private final Set<Object> poweredOff = ConcurrentHashMap.newKeySet();
    private Object service;
    private IDisplayManager binder;
    private DisplayManagerInternal internal;
    private Runnable onChange = () -> {};

    public Displays(Compositor compositor, Path home) {
        this.compositor = compositor;
        Hooks.skip(SERVER + "LocalDisplayAdapter", "registerLocked");
        Hooks.skip(SERVER + "DisplayControl", "destroyDisplay destroyVirtualDisplay");
        Hooks.on(SERVER + "VirtualDisplayAdapter$VirtualDisplayDevice", "getDisplayDeviceInfoLocked", this::describe);
        ColorSpace srgb = ColorSpace.get(ColorSpace.Named.SRGB);
        Hooks.on(SurfaceControl.class, "getCompositionColorSpaces", call -> new ColorSpace[] {srgb, srgb});
        // The service keeps its state at a fixed path, which must not be the host's.
        Hooks.on(AtomicFile.class, "__constructor__", call -> {
            Path file = call.get(File.class).toPath();
            if (file.startsWith("/data") && !file.startsWith(home)) {
                call.arguments[0] =
                        home.resolve(file.subpath(0, file.getNameCount())).toFile();
            }
            return call.proceed();
        });
        Binders.publish("display", Binders.proxy(IDisplayManager.class, this::forward));
    }

    /** @param onChange runs whenever a display may have come, gone or changed */
    public void start(Context context, Handler handler, Runnable onChange) {
        service = Shadow.newInstance(
                Reflect.type(SERVER + "DisplayManagerService"), new Class<?>[] {Context.class}, new Object[] {context});
        Reflect.call(service, "registerDefaultDisplayAdapters");
        internal = (DisplayManagerInternal)
                Reflect.create(Reflect.type(SERVER + "DisplayManagerService$LocalService"), service);
        LocalServices.addService(DisplayManagerInternal.class, internal);
        binder =
                (IDisplayManager) Reflect.create(Reflect.type(SERVER + "DisplayManagerService$BinderService"), service);
        this.onChange = onChange;

        DisplayManager manager = new DisplayManager(context);
        int flags = DisplayManager.VIRTUAL_DISPLAY_FLAG_PUBLIC | DisplayManager.VIRTUAL_DISPLAY_FLAG_OWN_CONTENT_ONLY;
        manager.createVirtualDisplay(PANEL, PANEL_WIDTH, PANEL_HEIGHT, PANEL_DENSITY, null, flags);
        manager.registerDisplayListener(
                new DisplayManager.DisplayListener() {
                    @Override
                    public void onDisplayAdded(int id) {}

                    @Override
                    public void onDisplayChanged(int id) {
                        onChange.run();
                    }

                    @Override
                    public void onDisplayRemoved(int id) {
                        onChange.run();
                    }
                },
                handler);
    }

    /** Every display as its device describes it, unrotated, by id. */
    public Map<Integer, DisplayInfo> list() {
        Map<Integer, DisplayInfo> all = new TreeMap<>();
        for (int id : idsByToken.values()) {
            DisplayInfo info = new DisplayInfo();
            internal.getNonOverrideDisplayInfo(id, info);
            if (info.logicalWidth > 0) all.put(id, info);
            else forget(id);
        }
        return all;
    }

    /** The VIRTUAL_DISPLAY_FLAG bits that its creator passed. */
    public int requestedFlags(int id) {
        return requestedFlags.getOrDefault(id, 0);
    }

    public void setRotated(int id, DisplayInfo rotated) {
        internal.setDisplayInfoOverrideFromWindowManager(id, rotated);
    }

    /** The panel's state follows its power group. A virtual display's does so only from Android 16. */
    public void setPowered(int id, boolean on) {
        if (id != Display.DEFAULT_DISPLAY && Build.VERSION.SDK_INT < 36) return;
        synchronized (Reflect.<Object>get(service, "mSyncRoot")) {
            Object adapter = Reflect.get(service, "mVirtualDisplayAdapter");
            Reflect.<Map<IBinder, Object>>get(adapter, "mVirtualDisplayDevices").forEach((token, device) -> {
                if (idsByToken.getOrDefault(token, -1) != id) return;
                if (on ? !poweredOff.remove(device) : !poweredOff.add(device)) return;
                Reflect.set(device, "mInfo", null);
                Reflect.call(adapter, "sendDisplayDeviceEventLocked", device, DEVICE_CHANGED);
            });
        }
    }

    private Object forward(Method method, Call call) {
        // The service's own context asks about the main screen while the service is being made.
        if (binder == null) return null;
        Object result = Reflect.invoke(method, binder, call.arguments);
        IVirtualDisplayCallback callback = call.get(IVirtualDisplayCallback.class);
        if (callback == null) return result;
        if (call.name.equals("createVirtualDisplay") && (int) result >= 0) {
            created((int) result, callback.asBinder(), call.get(VirtualDisplayConfig.class));
            call.caller.onDeath(onChange);
        } else if (call.name.equals("setVirtualDisplaySurface") && idsByToken.containsKey(callback.asBinder())) {
            compositor.configure(
                    idsByToken.get(callback.asBinder()), output -> output.surface = call.get(Surface.class));
        }
        onChange.run();
        return result;
    }

    private void created(int id, IBinder token, VirtualDisplayConfig config) {
        int flags = config.getFlags();
        boolean mirrors = (flags & DisplayManager.VIRTUAL_DISPLAY_FLAG_OWN_CONTENT_ONLY) == 0
                && (flags
                                & (DisplayManager.VIRTUAL_DISPLAY_FLAG_AUTO_MIRROR
                                        | DisplayManager.VIRTUAL_DISPLAY_FLAG_PUBLIC))
                        != 0;
        requestedFlags.put(id, flags);
        idsByToken.put(token, id);
        compositor.configure(id, output -> {
            output.surface = config.getSurface();
            output.layerStack = mirrors ? config.getDisplayIdToMirror() : id;
            output.rotatesWithContent = (flags & DisplayManager.VIRTUAL_DISPLAY_FLAG_ROTATES_WITH_CONTENT) != 0;
        });
    }

    private void forget(int id) {
        idsByToken.values().remove(id);
        requestedFlags.remove(id);
        compositor.remove(id);
    }

    private static DisplayCutout cameraHole() {
        return new DisplayCutout(Insets.of(0, 120, 0, 0), null, new Rect(490, 0, 590, 120), null, null);
    }

    private Object describe(Call call) throws Throwable {
        Object info = call.proceed();
        boolean isPanel = PANEL.equals(Reflect.get(info, "name"));
        if (isPanel) {
            Reflect.set(info, "flags", PANEL_FLAGS);
            Reflect.set(info, "type", Display.TYPE_INTERNAL);
            Reflect.set(info, "address", DisplayAddress.fromPhysicalDisplayId(1));
            if (Build.VERSION.SDK_INT >= 36) Reflect.set(info, "displayCutout", cameraHole());
        }
        if (isPanel || Build.VERSION.SDK_INT >= 36) {
            boolean on = !poweredOff.contains(call.self) && (isPanel || Reflect.get(call.self, "mSurface") != null);
            Reflect.set(info, "state", on ? Display.STATE_ON : Display.STATE_OFF);
        }
        return info;
    }
}
