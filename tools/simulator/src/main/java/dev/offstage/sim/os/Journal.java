package dev.offstage.sim.os;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What happened, for tests to read: lists of entries by kind. Each list keeps its latest entries. */
public final class Journal {
    private static final int CAPACITY = 20_000;

    private final Map<String, Deque<Object>> lists = new LinkedHashMap<>();

    public Journal(String... kinds) {
        for (String kind : kinds) lists.put(kind, new ArrayDeque<>());
    }

    /** A JSON object from names and values in turn. */
    public static Map<String, Object> entry(Object... namesAndValues) {
        Map<String, Object> entry = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) entry.put((String) namesAndValues[i], namesAndValues[i + 1]);
        return entry;
    }

    public synchronized void add(String kind, Object... namesAndValues) {
        Deque<Object> list = lists.get(kind);
        if (list.size() == CAPACITY) list.removeFirst();
        list.add(entry(namesAndValues));
    }

    public synchronized void clear() {
        lists.values().forEach(Deque::clear);
    }

    public synchronized void copyInto(Map<String, Object> record) {
        lists.forEach((kind, list) -> record.put(kind, List.copyOf(list)));
    }
}
