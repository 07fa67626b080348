package dev.offstage.sim.wm;

import android.app.WindowConfiguration;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.os.Build;
import android.os.LocaleList;
import android.util.DisplayMetrics;
import android.view.Surface;
import dev.offstage.sim.display.Displays;
import java.util.Locale;

/** The Configuration that a display of some size and density gives its apps. */
public final class Configurations {
    private Configurations() {}

    public static Configuration ofPanel() {
        return of(Displays.PANEL_WIDTH, Displays.PANEL_HEIGHT, Displays.PANEL_DENSITY, Surface.ROTATION_0);
    }

    static Configuration of(int width, int height, int density, int rotation) {
        Configuration config = new Configuration();
        config.setToDefaults();
        config.setLocales(new LocaleList(Locale.US));
        config.densityDpi = density;
        config.screenWidthDp = config.compatScreenWidthDp = width * DisplayMetrics.DENSITY_DEFAULT / density;
        config.screenHeightDp = config.compatScreenHeightDp = height * DisplayMetrics.DENSITY_DEFAULT / density;
        int shorter = Math.min(config.screenWidthDp, config.screenHeightDp);
        int longer = Math.max(config.screenWidthDp, config.screenHeightDp);
        config.smallestScreenWidthDp = config.compatSmallestScreenWidthDp = shorter;
        config.screenLayout =
                Configuration.reduceScreenLayout(Configuration.resetScreenLayout(config.screenLayout), longer, shorter);
        config.orientation = width > height ? Configuration.ORIENTATION_LANDSCAPE : Configuration.ORIENTATION_PORTRAIT;
        config.uiMode = Configuration.UI_MODE_TYPE_NORMAL | Configuration.UI_MODE_NIGHT_NO;
        config.touchscreen = Configuration.TOUCHSCREEN_FINGER;
        config.keyboard = Configuration.KEYBOARD_NOKEYS;
        config.navigation = Configuration.NAVIGATION_NONAV;

        WindowConfiguration window = config.windowConfiguration;
        Rect bounds = new Rect(0, 0, width, height);
        window.setBounds(bounds);
        window.setAppBounds(bounds);
        window.setRotation(rotation);
        window.setWindowingMode(WindowConfiguration.WINDOWING_MODE_FULLSCREEN);
        if (Build.VERSION.SDK_INT >= 31) window.setMaxBounds(bounds);
        if (Build.VERSION.SDK_INT >= 33) window.setDisplayRotation(rotation);
        return config;
    }
}
