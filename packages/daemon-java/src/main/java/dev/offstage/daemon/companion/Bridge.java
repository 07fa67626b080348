package dev.offstage.daemon.companion;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.os.Binder;
import android.os.Bundle;
import android.os.IBinder;
import android.os.Parcel;
import android.os.RemoteException;
import android.os.UserHandle;
import android.util.Base64;
import dev.offstage.daemon.android.Activities;
import dev.offstage.daemon.android.Services;
import dev.offstage.daemon.link.Json;
import dev.offstage.daemon.link.Link;
import java.util.Arrays;
import org.json.JSONObject;

/** Carries text between the gateway and the companion app. Calls are one-way, so a frozen app holds nothing up. */
public final class Bridge {
    private static final String APP = "dev.offstage.companion";

    private final Context context;
    private final Link link;
    private boolean watching;
    /** The only uid that may call us: the app's, once the gateway has vouched for its certificate. */
    private volatile int appUid = -1;

    private volatile IBinder app;

    private final Binder inbox = new Binder() {
        @Override
        protected boolean onTransact(int code, Parcel data, Parcel reply, int flags) throws RemoteException {
            if (code != FIRST_CALL_TRANSACTION || getCallingUid() != appUid) {
                return false;
            }
            String text = data.readString();
            follow(data.readStrongBinder());
            link.emit("companion", Json.of("text", text));
            return true;
        }
    };

    public Bridge(Context context, Link link) {
        this.context = context;
        this.link = link;
    }

    /** Empty when the app is not installed. From the first call on, the gateway hears when it starts by itself. */
    public JSONObject find() throws RemoteException {
        watch();
        try {
            PackageInfo info = context.getPackageManager()
                    .getPackageInfoAsUser(APP, PackageManager.GET_SIGNING_CERTIFICATES, Activities.currentUser());
            byte[] certificate = info.signingInfo.getApkContentsSigners()[0].toByteArray();
            return Json.of(
                    "uid", info.applicationInfo.uid,
                    "version", info.versionName,
                    "certificate", Base64.encodeToString(certificate, Base64.NO_WRAP));
        } catch (PackageManager.NameNotFoundException absent) {
            return Json.of();
        }
    }

    /** Sends the app our Binder, which it answers with a hello. */
    public void wake(int uid) throws RemoteException {
        appUid = uid;
        Bundle extras = new Bundle();
        extras.putBinder("daemon", inbox);
        Intent intent = new Intent().setClassName(APP, APP + ".LinkService").putExtras(extras);
        Services.startForeground(intent, UserHandle.getUserId(uid));
    }

    /** Returns false when the app's process is gone. */
    public boolean send(String text) {
        IBinder receiver = app;
        Parcel message = Parcel.obtain();
        message.writeString(text);
        message.writeStrongBinder(inbox);
        try {
            return receiver != null
                    && receiver.transact(IBinder.FIRST_CALL_TRANSACTION, message, null, IBinder.FLAG_ONEWAY);
        } catch (RemoteException died) {
            return false;
        } finally {
            message.recycle();
        }
    }

    private synchronized void follow(IBinder sender) throws RemoteException {
        if (!sender.equals(app)) {
            sender.linkToDeath(() -> onDeath(sender), 0);
            app = sender;
        }
    }

    private synchronized void onDeath(IBinder dead) {
        if (dead.equals(app)) {
            app = null;
            link.emit("companionDied", Json.of());
        }
    }

    private synchronized void watch() {
        if (watching) {
            return;
        }
        watching = true;
        try {
            Services.onAppActive(context, uid -> {
                String[] packages = app == null ? context.getPackageManager().getPackagesForUid(uid) : null;
                if (packages != null && Arrays.asList(packages).contains(APP)) {
                    link.emit("companionStarted", Json.of());
                }
            });
        } catch (RuntimeException refused) {
            System.err.println("Cannot tell when the companion app starts: " + refused);
        }
    }
}
