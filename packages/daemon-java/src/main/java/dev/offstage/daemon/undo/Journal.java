package dev.offstage.daemon.undo;

import dev.offstage.daemon.link.Json;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Records each change on disk before making it, so that the next daemon can undo what a killed one left. */
final class Journal {
    private static final int FORMAT = 1;

    private final Notes notes = new Notes("offstage-undo-", ".json");
    private final File file = notes.ours;
    private final Map<String, JSONObject> changes = new LinkedHashMap<>();

    /** Takes over the journals of daemons that no longer run, and undoes them. Returns whether there were any. */
    synchronized boolean recover() throws Exception {
        List<File> orphans = notes.orphans();
        for (File orphan : orphans) {
            JSONArray left = changesIn(orphan);
            for (int i = 0; i < left.length(); i++) {
                changes.put(left.getJSONObject(i).getString("knob"), left.getJSONObject(i));
            }
            if (!orphan.equals(file)) {
                save();
                Notes.delete(orphan);
            }
        }
        undo(knob -> true);
        return !orphans.isEmpty();
    }

    synchronized void change(String knob, String value) throws Exception {
        String now = Knob.read(knob);
        if (!value.equals(now)) {
            JSONObject earlier = changes.get(knob);
            boolean stillOurs = earlier != null && earlier.getString("after").equals(now);
            String before = stillOurs ? earlier.optString("before", null) : now;
            changes.put(knob, Json.of("knob", knob, "before", before, "after", value));
            save();
            Knob.write(knob, value);
        }
    }

    synchronized boolean isChanged(String knob) {
        return changes.containsKey(knob);
    }

    /** A change that cannot be undone now stays in the journal. */
    synchronized void undo(Predicate<String> which) throws Exception {
        int count = changes.size();
        for (Iterator<JSONObject> each = changes.values().iterator(); each.hasNext(); ) {
            JSONObject change = each.next();
            String knob = change.getString("knob");
            try {
                if (which.test(knob)) {
                    // If the owner has set it since, that is the newer wish.
                    if (Objects.equals(Knob.read(knob), change.getString("after"))) {
                        Knob.write(knob, change.optString("before", null));
                    }
                    each.remove();
                }
            } catch (RuntimeException e) {
                System.err.println("Could not restore " + knob + ": " + e);
            }
        }
        if (changes.size() != count) {
            save();
        }
    }

    private void save() throws IOException {
        if (changes.isEmpty()) {
            Notes.delete(file);
            return;
        }
        File draft = new File(file.getPath() + ".new");
        try (FileOutputStream out = new FileOutputStream(draft)) {
            JSONObject journal = Json.of("format", FORMAT, "changes", new JSONArray(changes.values()));
            out.write(journal.toString().getBytes(StandardCharsets.UTF_8));
            out.getFD().sync();
        }
        if (!draft.renameTo(file)) {
            throw new IOException("Could not write " + file);
        }
    }

    /** One damaged journal must not keep the others from being undone. */
    private static JSONArray changesIn(File journal) throws IOException {
        try {
            return new JSONObject(Notes.read(journal)).getJSONArray("changes");
        } catch (JSONException damaged) {
            System.err.println("Dropping " + journal + ", which cannot be read");
            return new JSONArray();
        }
    }
}
