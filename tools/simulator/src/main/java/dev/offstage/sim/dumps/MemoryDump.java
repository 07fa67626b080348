package dev.offstage.sim.dumps;

import android.app.ActivityThread;
import android.os.Debug;
import android.os.SystemClock;
import dev.offstage.sim.os.AndroidProcess;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;

/** Android's own table, with the figures of the JVM that all processes share. */
public final class MemoryDump {
    private MemoryDump() {}

    public static String of(AndroidProcess process) {
        Debug.MemoryInfo memory = new Debug.MemoryInfo();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long rest = ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getUsed();
        memory.dalvikPss = memory.dalvikPrivateDirty = memory.dalvikRss = (int) (heap >> 10);
        memory.nativePss = memory.nativePrivateDirty = memory.nativeRss = (int) (rest >> 10);
        memory.hasSwappedOutPss = true;
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        out.println("Applications Memory Usage (in Kilobytes):");
        out.println("Uptime: " + SystemClock.uptimeMillis() + " Realtime: " + SystemClock.elapsedRealtime());
        out.println("\n** MEMINFO in pid " + process.pid() + " [" + process.name() + "] **");
        ActivityThread.dumpMemInfoTable(
                out, memory, false, false, false, false, process.pid(), process.name(), 0, 0, 0, 0, 0, 0);
        return text.toString().replace(System.lineSeparator(), "\n");
    }
}
