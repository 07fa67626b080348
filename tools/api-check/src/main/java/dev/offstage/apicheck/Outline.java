package dev.offstage.apicheck;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.reference.FieldReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The outline of a class. Types are descriptors, and a member's key is {@code name(parameters)result} or
 * {@code name:type}.
 *
 * @param members each member's access flags
 * @param origin where the outline came from, which says how much of it can be trusted
 */
record Outline(
        String type, int access, String parent, List<String> interfaces, Map<String, Integer> members, Origin origin) {
    static final String OBJECT = "Ljava/lang/Object;";

    enum Origin {
        DEX,
        FRAMEWORK,
        /** Public members only, inherited ones included, with no flags and no supertypes. */
        API_LIST
    }

    static String key(MethodReference method) {
        return method.getName() + "(" + String.join("", method.getParameterTypes()) + ")" + method.getReturnType();
    }

    static String key(FieldReference field) {
        return field.getName() + ":" + field.getType();
    }

    static boolean isVirtual(String key, int access) {
        return key.contains("(") && !key.startsWith("<") && !Modifier.isStatic(access) && !Modifier.isPrivate(access);
    }

    static Outline of(ClassDef definition) {
        Map<String, Integer> members = new HashMap<>();
        definition.getMethods().forEach(method -> members.put(key(method), method.getAccessFlags()));
        definition.getFields().forEach(field -> members.put(key(field), field.getAccessFlags()));
        return new Outline(
                definition.getType(),
                definition.getAccessFlags(),
                definition.getSuperclass(),
                definition.getInterfaces(),
                members,
                Origin.DEX);
    }

    static Outline of(ClassReader reader) {
        Map<String, Integer> members = new HashMap<>();
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public FieldVisitor visitField(int access, String name, String type, String generic, Object value) {
                        members.put(name + ":" + type, access);
                        return null;
                    }

                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String generic, String[] thrown) {
                        members.put(name + type, access);
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        String parent = reader.getSuperName() == null ? null : descriptor(reader.getSuperName());
        List<String> interfaces =
                Stream.of(reader.getInterfaces()).map(Outline::descriptor).toList();
        return new Outline(
                descriptor(reader.getClassName()), reader.getAccess(), parent, interfaces, members, Origin.FRAMEWORK);
    }

    private static String descriptor(String internalName) {
        return "L" + internalName + ";";
    }

    boolean isOurs() {
        return origin == Origin.DEX;
    }

    boolean hasFlags() {
        return origin != Origin.API_LIST;
    }

    boolean isInterface() {
        return Modifier.isInterface(access);
    }

    Stream<String> virtualMethods() {
        return members.keySet().stream().filter(key -> isVirtual(key, members.get(key)));
    }
}
