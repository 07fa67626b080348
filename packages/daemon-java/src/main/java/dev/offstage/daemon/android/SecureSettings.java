package dev.offstage.daemon.android;

import android.content.AttributionSource;
import android.content.IContentProvider;
import android.os.Binder;
import android.os.Build;
import android.os.Bundle;
import android.os.IBinder;
import android.os.Process;

/** Settings.Secure. A ContentResolver works only in a process that the activity manager started. */
public final class SecureSettings {
    private static final String AUTHORITY = "settings";

    private SecureSettings() {}

    /** Null when the setting does not exist. */
    public static String get(String key, int user) throws Exception {
        return valueOf(call("GET_secure", key, user, new Bundle()));
    }

    /** The same from Settings.System. */
    public static String getSystem(String key, int user) throws Exception {
        return valueOf(call("GET_system", key, user, new Bundle()));
    }

    private static String valueOf(Bundle reply) {
        return reply == null ? null : reply.getString("value");
    }

    /** Null deletes the setting. */
    public static void put(String key, int user, String value) throws Exception {
        Bundle extras = new Bundle();
        extras.putString("value", value);
        call(value == null ? "DELETE_secure" : "PUT_secure", key, user, extras);
    }

    private static Bundle call(String method, String key, int user, Bundle extras) throws Exception {
        extras.putInt("_user", user);
        IBinder token = new Binder();
        IContentProvider provider =
                Activities.SERVICE.getContentProviderExternal(AUTHORITY, 0, token, "offstage").provider;
        try {
            if (Build.VERSION.SDK_INT >= 31) {
                AttributionSource caller = new AttributionSource.Builder(Process.myUid())
                        .setPackageName(ShellContext.ownPackage())
                        .build();
                return provider.call(caller, AUTHORITY, method, key, extras);
            }
            return (Bundle) Reflect.call(
                    Reflect.method(
                            "android.content.IContentProvider#call(java.lang.String,java.lang.String,java.lang.String,java.lang.String,java.lang.String,android.os.Bundle)"),
                    provider,
                    ShellContext.ownPackage(),
                    null,
                    AUTHORITY,
                    method,
                    key,
                    extras);
        } finally {
            Activities.SERVICE.removeContentProviderExternalAsUser(AUTHORITY, token, 0);
        }
    }
}
