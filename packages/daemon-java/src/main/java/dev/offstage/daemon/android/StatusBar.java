package dev.offstage.daemon.android;

import android.os.RemoteException;
import android.os.ServiceManager;
import com.android.internal.statusbar.IStatusBarService;

/** The status bar service, which passes requests on to System UI and reports nothing back. */
public final class StatusBar {
    private StatusBar() {}

    public static void show(String panel) throws RemoteException {
        IStatusBarService service = IStatusBarService.Stub.asInterface(ServiceManager.getService("statusbar"));
        switch (panel) {
            case "notifications" -> service.expandNotificationsPanel();
            case "quick_settings" -> service.expandSettingsPanel(null);
            default -> service.collapsePanels();
        }
    }
}
