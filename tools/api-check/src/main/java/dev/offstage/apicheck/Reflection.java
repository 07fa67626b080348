package dev.offstage.apicheck;

import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.reference.MethodReference;

/** Checks the names that are given to the daemon's or the hooks' Reflect, and that nothing looks up a name any other way. */
final class Reflection {
    private static final Set<String> REFLECT =
            Set.of("Ldev/offstage/daemon/android/Reflect;", "Ldev/offstage/companion/hooks/Reflect;");
    /** For vendors' classes and quarterly releases, which no jar of ours describes. */
    private static final Set<String> EXEMPT = Set.of("vendorField", "vendorMethods", "vendorCall");

    private static final Map<String, Pattern> FORMS = Map.of(
            "field", Pattern.compile("([\\w.$]+)#([\\w$]+)"),
            "method", Pattern.compile("([\\w.$]+)#([\\w$]+)\\((\\S*)\\)"),
            "constructor", Pattern.compile("([\\w.$]+)()\\((\\S*)\\)"));
    private static final Map<String, Pattern> LOOK_UPS = Map.of(
            "Ljava/lang/Class;", Pattern.compile("forName|newInstance|get(Declared)?(Field|Method|Constructor)s?"),
            "Ljava/lang/ClassLoader;", Pattern.compile("loadClass"),
            "Ljava/lang/invoke/MethodHandles$Lookup;", Pattern.compile("find.*|bind"));

    private Reflection() {}

    /** @param argument the constants that the call's first argument may be; empty if it is not a constant */
    static void check(
            ClassPath classes, Method caller, MethodReference callee, Set<Object> argument, Consumer<String> problem) {
        boolean inside = REFLECT.contains(caller.getDefiningClass());
        if (!inside && isLookUp(classes, callee)) {
            problem.accept("reflection outside Reflect: " + Names.of(callee));
        }
        if (!REFLECT.contains(callee.getDefiningClass())) {
            return;
        }
        Pattern form = FORMS.get(callee.getName());
        if (form == null) {
            boolean takesName = callee.getParameterTypes().stream().anyMatch("Ljava/lang/String;"::contentEquals);
            if (!inside && takesName && !EXEMPT.contains(callee.getName())) {
                problem.accept("a look-up that this check does not know: " + Names.of(callee));
            }
        } else if (argument.isEmpty()) {
            problem.accept("Reflect." + callee.getName() + " needs a constant string");
        } else {
            argument.forEach(
                    name -> checkName(classes, callee.getName(), form.matcher(name.toString()), name, problem));
        }
    }

    private static boolean isLookUp(ClassPath classes, MethodReference callee) {
        return classes.lineage(callee.getDefiningClass()).stream()
                .map(outline -> LOOK_UPS.get(outline.type()))
                .anyMatch(names ->
                        names != null && names.matcher(callee.getName()).matches());
    }

    private static void checkName(
            ClassPath classes, String kind, Matcher parts, Object name, Consumer<String> problem) {
        if (!parts.matches()) {
            problem.accept("malformed reflective " + kind + " " + name);
            return;
        }
        String member = parts.group(2).isEmpty() ? "<init>" : parts.group(2);
        String keyStart = member + (kind.equals("field") ? ":" : parameters(parts.group(3)));
        boolean declared = classes.find(Names.descriptor(parts.group(1))).stream()
                .flatMap(outline -> outline.members().keySet().stream())
                .anyMatch(key -> key.startsWith(keyStart));
        if (!declared) {
            problem.accept("missing reflective " + kind + " " + name);
        }
    }

    private static String parameters(String list) {
        Stream<String> names = list.isEmpty() ? Stream.of() : Stream.of(list.split(",", -1));
        return names.map(Names::descriptor).collect(Collectors.joining("", "(", ")"));
    }
}
