package dev.offstage.daemon.undo;

import android.os.Process;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One kind of file that a daemon leaves for the next, in case it is killed. Each is named for its daemon's pid. */
final class Notes {
    /** Only shell and root can write here. */
    private static final String FOLDER = "/data/local/tmp";

    final File ours;
    private final Pattern names;

    Notes(String prefix, String suffix) {
        ours = new File(FOLDER, prefix + Process.myPid() + suffix);
        names = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,9})" + Pattern.quote(suffix));
    }

    /** Those of daemons that no longer run. One of them may have had our pid. */
    List<File> orphans() throws IOException {
        List<File> found = new ArrayList<>();
        String[] all = new File(FOLDER).list();
        for (String name : all == null ? new String[0] : all) {
            Matcher note = names.matcher(name);
            if (note.matches() && !isAnotherDaemon(Integer.parseInt(note.group(1)))) {
                found.add(new File(FOLDER, name));
            }
        }
        return found;
    }

    static String read(File source) throws IOException {
        try (Scanner in = new Scanner(new FileInputStream(source), "UTF-8").useDelimiter("\\A")) {
            return in.hasNext() ? in.next() : "";
        }
    }

    static void delete(File target) throws IOException {
        if (!target.delete() && target.exists()) {
            throw new IOException("Could not delete " + target);
        }
    }

    private static boolean isAnotherDaemon(int pid) throws IOException {
        try {
            return pid != Process.myPid()
                    && read(new File("/proc/" + pid + "/cmdline")).contains("dev.offstage.daemon");
        } catch (FileNotFoundException ended) {
            return false;
        }
    }
}
