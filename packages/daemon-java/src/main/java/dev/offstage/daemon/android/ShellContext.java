package dev.offstage.daemon.android;

import android.content.AttributionSource;
import android.content.Context;
import android.content.ContextWrapper;
import android.os.Build;
import android.os.Process;
import java.lang.reflect.Field;

/** The system context under the package name of our uid, since services check that the two match. */
final class ShellContext extends ContextWrapper {
    ShellContext(Context system) {
        super(system);
    }

    static String ownPackage() {
        return Process.myUid() == Process.SYSTEM_UID ? "android" : "com.android.shell";
    }

    @Override
    public String getPackageName() {
        return ownPackage();
    }

    @Override
    public String getOpPackageName() {
        return ownPackage();
    }

    @Override
    public AttributionSource getAttributionSource() {
        if (Build.VERSION.SDK_INT < 31) {
            return null;
        }
        return new AttributionSource.Builder(Process.myUid())
                .setPackageName(ownPackage())
                .build();
    }

    @Override
    public Context getApplicationContext() {
        return this;
    }

    /** These managers would otherwise call as "android": https://github.com/Genymobile/scrcpy/issues/6224 */
    @Override
    public Object getSystemService(String name) {
        Object manager = super.getSystemService(name);
        boolean keepsContext =
                CLIPBOARD_SERVICE.equals(name) || "semclipboard".equals(name) || ACTIVITY_SERVICE.equals(name);
        Field context = manager != null && keepsContext ? Reflect.vendorField(manager, "mContext") : null;
        if (context != null) {
            try {
                context.set(manager, this);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return manager;
    }
}
