package dev.offstage.apicheck;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.zip.ZipFile;
import org.jf.dexlib2.DexFileFactory;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.DexFile;
import org.jf.dexlib2.iface.MultiDexContainer;

/**
 * Arguments: DEX_JAR ENTRY,... R8_JAR LEVEL=FRAMEWORK_JAR... Prints one line for each thing that the dex would reach
 * on some level and not find there. The property {@code xposed} names the folder of Xposed's classes, for code that
 * LSPosed loads into system_server.
 */
public final class ApiCheck {
    private ApiCheck() {}

    public static void main(String[] args) throws IOException {
        Map<String, ClassDef> dex = readDex(args[0]);
        ApiList apiList = new ApiList(args[2]);
        List<ClassPath> levels = new ArrayList<>();
        for (String argument : Arrays.copyOfRange(args, 3, args.length)) {
            String[] levelAndJar = argument.split("=", 2);
            levels.add(new ClassPath(Integer.parseInt(levelAndJar[0]), new ZipFile(levelAndJar[1]), apiList, dex));
        }

        Map<String, SortedSet<Integer>> problems = new TreeMap<>();
        for (ClassPath classes : levels) {
            Consumer<String> report = problem ->
                    problems.computeIfAbsent(problem, key -> new TreeSet<>()).add(classes.level);
            for (String type : new Trace(classes, report).from(args[1].split(","))) {
                Inheritance.checkImplemented(classes, type, report);
                Inheritance.checkOverrides(classes, levels, type, report);
            }
        }
        problems.forEach((problem, where) -> System.out.println("API " + where + ": " + problem));
    }

    private static Map<String, ClassDef> readDex(String jar) throws IOException {
        Map<String, ClassDef> classes = new HashMap<>();
        MultiDexContainer<? extends DexFile> container = DexFileFactory.loadDexContainer(new File(jar), null);
        for (String name : container.getDexEntryNames()) {
            container.getEntry(name).getDexFile().getClasses().forEach(found -> classes.put(found.getType(), found));
        }
        return classes;
    }
}
