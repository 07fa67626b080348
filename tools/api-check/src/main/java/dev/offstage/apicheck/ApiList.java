package dev.offstage.apicheck;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipFile;

/**
 * The level at which each public class and member arrived in Android, read from the database inside R8 8.5. It is our
 * source for java.*, which the framework jars lack. The format is R8's own and changes in 9.x.
 */
final class ApiList {
    private static final String RESOURCE = "resources/new_api_database.ser";
    /** A table row is the offset (4 bytes) and length (2) of something in the payload. */
    private static final int ROW = 6;

    private static final int STRING_BUCKETS = 1 << 17;
    private static final int ENTRY_BUCKETS = 1 << 18;
    private static final int CLASS = 0;
    private static final int FIELD = 1;
    /** The key under which a class's own level is kept among its members'. */
    private static final String ITSELF = "";

    private final Map<String, Map<String, Integer>> levels = new HashMap<>();
    private final ByteBuffer file;
    private final int payload;
    private final String[] strings;

    ApiList(String r8Jar) throws IOException {
        try (ZipFile jar = new ZipFile(r8Jar)) {
            file = ByteBuffer.wrap(jar.getInputStream(jar.getEntry(RESOURCE)).readAllBytes());
        }
        strings = new String[file.getInt(0)];
        int entryTable = Integer.BYTES + (strings.length + STRING_BUCKETS) * ROW;
        payload = entryTable + ENTRY_BUCKETS * ROW;
        Arrays.setAll(
                strings,
                index -> StandardCharsets.UTF_8
                        .decode(row(Integer.BYTES + index * ROW))
                        .toString()
                        .replace("\0", ""));
        for (int index = 0; index < ENTRY_BUCKETS; index++) {
            ByteBuffer bucket = row(entryTable + index * ROW);
            while (bucket.hasRemaining()) {
                byte[] entry = new byte[bucket.getChar()];
                bucket.get(entry);
                add(ByteBuffer.wrap(entry), bucket.get());
            }
        }
    }

    private ByteBuffer row(int at) {
        int length = file.getChar(at + Integer.BYTES);
        return file.slice(length == 0 ? 0 : payload + file.getInt(at), length);
    }

    /** An entry is a kind, then string numbers: the class, and a member's name, parameters and type. */
    private void add(ByteBuffer entry, int level) {
        int kind = entry.get();
        List<String> words = new ArrayList<>();
        while (entry.hasRemaining()) {
            words.add(strings[entry.getChar()]);
        }
        int last = words.size() - 1;
        String key = switch (kind) {
            case CLASS -> ITSELF;
            case FIELD -> words.get(1) + ":" + words.get(last);
            default -> words.get(1) + "(" + String.join("", words.subList(2, last)) + ")" + words.get(last);
        };
        levels.computeIfAbsent(words.get(0), type -> new HashMap<>()).put(key, level);
    }

    Optional<Outline> find(String type, int level) {
        Map<String, Integer> members = new HashMap<>();
        levels.getOrDefault(type, Map.of()).forEach((key, since) -> {
            if (since <= level) {
                members.put(key, Modifier.PUBLIC);
            }
        });
        if (members.remove(ITSELF) == null) {
            return Optional.empty();
        }
        return Optional.of(
                new Outline(type, Modifier.PUBLIC, Outline.OBJECT, List.of(), members, Outline.Origin.API_LIST));
    }
}
