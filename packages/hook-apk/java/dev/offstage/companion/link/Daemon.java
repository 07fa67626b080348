package dev.offstage.companion.link;

import android.os.IBinder;
import android.os.Parcel;
import android.os.RemoteException;

/** The far end of the link. A phone can have two: the root module's, and a computer's. */
public final class Daemon {
    private final IBinder binder;
    private final IBinder replyTo;

    Daemon(IBinder binder, IBinder replyTo) {
        this.binder = binder;
        this.replyTo = replyTo;
    }

    /** Returns false when the daemon is gone. */
    public boolean send(Message message) {
        Parcel parcel = Parcel.obtain();
        try {
            parcel.writeString(message.json.toString());
            parcel.writeStrongBinder(replyTo);
            return binder.transact(IBinder.FIRST_CALL_TRANSACTION, parcel, null, IBinder.FLAG_ONEWAY);
        } catch (RemoteException gone) {
            return false;
        } finally {
            parcel.recycle();
        }
    }
}
