package dev.offstage.sim.process;

import com.google.common.hash.Hashing;
import com.googlecode.d2j.dex.BaseDexExceptionHandler;
import com.googlecode.d2j.dex.ExDex2Asm;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.reader.BaseDexFileReader;
import com.googlecode.d2j.reader.DexFileReader;
import com.googlecode.d2j.reader.MultiDexFileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;

/** The classes of a dex, jar or APK. Each is translated for the JVM when first needed, and kept on disk. */
final class DexFile {
    private static final Path CACHE = Path.of(System.getProperty("sim.cache"), "classes-1");
    private static final Map<String, DexFile> BY_HASH = new ConcurrentHashMap<>();

    private final BaseDexFileReader reader;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Path cache;
    private Translator translator;

    private DexFile(byte[] content, String hash) throws IOException {
        reader = MultiDexFileReader.open(content);
        cache = Files.createDirectories(CACHE.resolve(hash));
        int index = 0;
        for (String descriptor : reader.getClassNames()) {
            indexes.putIfAbsent(descriptor.substring(1, descriptor.length() - 1), index++);
        }
    }

    static DexFile open(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        String hash = Hashing.sha256().hashBytes(content).toString();
        if (!BY_HASH.containsKey(hash)) {
            BY_HASH.putIfAbsent(hash, new DexFile(content, hash));
        }
        return BY_HASH.get(hash);
    }

    boolean has(String internalName) {
        return indexes.containsKey(internalName);
    }

    synchronized int access(String internalName) {
        return read(indexes.get(internalName), DexFileReader.SKIP_CODE | DexFileReader.SKIP_ANNOTATION)
                .clzs
                .get(0)
                .access;
    }

    /** A class file with no stack map frames, whose calls do not yet say which owners are interfaces. */
    byte[] classFile(String internalName) throws IOException {
        int index = indexes.get(internalName);
        // Named by index: obfuscated names can differ only in letter case.
        Path cached = cache.resolve(index + ".class");
        if (Files.exists(cached)) {
            return Files.readAllBytes(cached);
        }
        byte[] translated = translate(index);
        // Another simulator may be reading, so the file appears whole or not at all.
        Path partial = Files.write(Files.createTempFile(cache, null, null), translated);
        Files.move(partial, cached, StandardCopyOption.ATOMIC_MOVE);
        return translated;
    }

    private synchronized byte[] translate(int index) {
        if (translator == null) {
            DexFileNode outline = new DexFileNode();
            reader.accept(outline, DexFileReader.SKIP_CODE | DexFileReader.SKIP_FIELD_CONSTANT);
            translator = new Translator(outline);
        }
        return translator.translate(read(index, 0));
    }

    private DexFileNode read(int index, int options) {
        DexFileNode node = new DexFileNode();
        reader.accept(node, index, options);
        return node;
    }

    private static final class Translator extends ExDex2Asm {
        // The JVM demands that an inner class and its outer class name each other.
        private final Map<String, Clz> nesting;

        Translator(DexFileNode outline) {
            super(new BaseDexExceptionHandler());
            nesting = collectClzInfo(outline);
        }

        byte[] translate(DexFileNode oneClass) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            convertClass(oneClass.clzs.get(0), name -> writer, nesting);
            return writer.toByteArray();
        }
    }
}
