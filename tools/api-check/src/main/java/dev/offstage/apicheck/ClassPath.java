package dev.offstage.apicheck;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.objectweb.asm.ClassReader;

/** The classes that our process would see on one API level. As on a phone, the system's come before ours. */
final class ClassPath {
    /** In the framework jars, but loaded only into system_server. */
    private static final String SERVER = "Lcom/android/server/";
    /** Set when the code is an Xposed module's, which runs there. */
    private static final String XPOSED = System.getProperty("xposed");

    final int level;
    private final ZipFile framework;
    private final ApiList apiList;
    private final Map<String, ClassDef> dex;
    private final Map<String, Optional<Outline>> outlines = new HashMap<>();

    ClassPath(int level, ZipFile framework, ApiList apiList, Map<String, ClassDef> dex) {
        this.level = level;
        this.framework = framework;
        this.apiList = apiList;
        this.dex = dex;
    }

    Optional<Outline> find(String type) {
        return outlines.computeIfAbsent(type, this::load);
    }

    private Optional<Outline> load(String type) {
        try {
            // The API list leaves out Object's members, which are the same everywhere.
            if (type.equals(Outline.OBJECT)) {
                return Optional.of(Outline.of(new ClassReader(Object.class.getName())));
            }
            String file = type.substring(1, type.length() - 1) + ".class";
            if (XPOSED != null && Files.exists(Path.of(XPOSED, file))) {
                return Optional.of(Outline.of(new ClassReader(Files.readAllBytes(Path.of(XPOSED, file)))));
            }
            ZipEntry entry = framework.getEntry(file);
            if (entry != null && (XPOSED != null || !type.startsWith(SERVER))) {
                return Optional.of(Outline.of(new ClassReader(framework.getInputStream(entry))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Optional<Outline> listed = type.startsWith("Ljava") ? apiList.find(type, level) : Optional.empty();
        return listed.or(() -> Optional.ofNullable(dex.get(type)).map(Outline::of));
    }

    /** The class, its superclasses and then all their interfaces: the order in which a member is looked for. */
    List<Outline> lineage(String type) {
        List<Outline> lineage = new ArrayList<>();
        for (Optional<Outline> next = find(type);
                next.isPresent();
                next = Optional.ofNullable(next.get().parent()).flatMap(this::find)) {
            lineage.add(next.get());
        }
        for (int index = 0; index < lineage.size(); index++) {
            for (String name : lineage.get(index).interfaces()) {
                find(name).filter(found -> !lineage.contains(found)).ifPresent(lineage::add);
            }
        }
        return lineage;
    }

    /** The class that gives this type the member. A constructor is not inherited. */
    Optional<Outline> declarer(String type, String key) {
        Stream<Outline> candidates = key.startsWith("<") ? find(type).stream() : lineage(type).stream();
        return candidates.filter(outline -> outline.members().containsKey(key)).findFirst();
    }

    /** Our own code for the method, if we declare it in exactly this class. */
    Optional<Method> code(Outline owner, String key) {
        if (owner.isOurs()) {
            for (Method method : dex.get(owner.type()).getMethods()) {
                if (Outline.key(method).equals(key) && method.getImplementation() != null) {
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }
}
