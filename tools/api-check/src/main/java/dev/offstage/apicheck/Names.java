package dev.offstage.apicheck;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.objectweb.asm.Type;

/** Types and members as a Java programmer writes them. */
final class Names {
    private static final Map<String, String> PRIMITIVES = Map.of(
            "boolean", "Z", "byte", "B", "char", "C", "short", "S", "int", "I", "long", "J", "float", "F", "double",
            "D");

    private Names() {}

    static String descriptor(String name) {
        if (name.endsWith("[]")) {
            return "[" + descriptor(name.substring(0, name.length() - 2));
        }
        return PRIMITIVES.getOrDefault(name, "L" + name.replace('.', '/') + ";");
    }

    static String of(String type) {
        return Type.getType(type).getClassName();
    }

    static String of(String type, String key) {
        if (!key.contains("(")) {
            return of(type) + "#" + nameIn(key);
        }
        Stream<Type> parameters = Stream.of(Type.getArgumentTypes(key.substring(key.indexOf('('))));
        return of(type) + "#" + nameIn(key)
                + parameters.map(Type::getClassName).collect(Collectors.joining(",", "(", ")"));
    }

    static String of(MethodReference method) {
        return of(method.getDefiningClass(), Outline.key(method));
    }

    static String nameIn(String key) {
        return key.split("[(:]", 2)[0];
    }
}
