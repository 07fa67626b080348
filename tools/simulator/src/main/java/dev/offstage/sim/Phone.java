package dev.offstage.sim;

import android.content.Context;
import android.content.Intent;
import android.graphics.Bitmap;
import android.view.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The running phone, as adbd and the shell see it. Any thread may call it, with the rights of its process. */
public interface Phone {
    Profile profile();

    /** A context of the calling process, in the shell's name. */
    Context context();

    /**
     * Installs or replaces an app and returns its package name.
     *
     * @param code makes a fresh loader of the APK's classes, each time that the app's process starts
     */
    String install(Path apk, Supplier<ClassLoader> code) throws IOException;

    /** False if there is no such package. */
    boolean uninstall(String packageName);

    void clearData(String packageName) throws IOException;

    void forceStop(String packageName);

    /** Grants or revokes a runtime permission. */
    void setPermission(String packageName, String permission, boolean granted);

    /** Returns one of ActivityManager's START_ codes. A display of -1 leaves the choice to Android. */
    int startActivity(Intent intent, int displayId, int userId);

    /** Waits until every activity that should be seen has drawn, as {@code am start -W} does. False on a timeout. */
    boolean awaitDrawn(long timeoutMillis) throws InterruptedException;

    /** Injects the event on the display that it names, and waits until its window has handled it. */
    boolean inject(InputEvent event);

    /** What the display shows, upright; null if there is no such display. */
    Bitmap capture(int displayId);

    /** A setting of the table "system", "secure" or "global"; null if it is not set. */
    String setting(String table, String name);

    /** A null value deletes the setting. */
    void putSetting(String table, String name, String value);

    /** What {@code dumpsys SERVICE ARGUMENTS...} prints. */
    String dump(String service, List<String> arguments);

    /** Runs the test control {@code sim WORDS...} and returns its output. Bad words throw IllegalArgumentException. */
    String control(List<String> words);
}
