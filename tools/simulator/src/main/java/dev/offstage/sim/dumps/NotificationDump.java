package dev.offstage.sim.dumps;

import android.content.Context;
import android.service.notification.NotificationStats;
import android.service.notification.StatusBarNotification;
import com.android.server.notification.NotificationRecord;
import com.android.server.notification.NotificationUsageStats;
import dev.offstage.sim.os.Reflect;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.util.List;
import sun.misc.Unsafe;

/** `dumpsys notification`, printed by the real service's records. */
public final class NotificationDump {
    private NotificationDump() {}

    public static String of(List<StatusBarNotification> posted, boolean redact) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        out.println("Current Notification Manager state:");
        if (!posted.isEmpty()) out.println("  Notification List:");
        for (StatusBarNotification each : posted) print(each, out, redact);
        out.println("  \n  mMaxPackageEnqueueRate=5.0");
        return text.toString().replace(System.lineSeparator(), "\n");
    }

    /** Its constructor needs much of system_server, and printing needs none of that. */
    private static void print(StatusBarNotification posted, PrintWriter out, boolean redact) {
        try {
            Object record = Reflect.<Unsafe>get(Unsafe.class, "theUnsafe").allocateInstance(NotificationRecord.class);
            Reflect.set(record, "sbn", posted);
            Reflect.set(record, "mStats", new NotificationStats());
            Reflect.set(record, "stats", new NotificationUsageStats.SingleNotificationStats());
            Reflect.set(record, "mUpdateTimeMs", posted.getPostTime());
            Method dump = NotificationRecord.class.getDeclaredMethod(
                    "dump", PrintWriter.class, String.class, Context.class, boolean.class);
            dump.setAccessible(true);
            dump.invoke(record, out, "    ", null, redact);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
