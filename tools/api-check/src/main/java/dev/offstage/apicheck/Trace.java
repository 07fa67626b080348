package dev.offstage.apicheck;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.instruction.FiveRegisterInstruction;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.ReferenceInstruction;
import org.jf.dexlib2.iface.instruction.RegisterRangeInstruction;
import org.jf.dexlib2.iface.reference.FieldReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jf.dexlib2.iface.reference.Reference;
import org.jf.dexlib2.iface.reference.TypeReference;

/** Follows our code from its entry point as it would run on one API level, and reports each link that would break. */
final class Trace {
    private record Call(String receiver, String key) {}

    private final ClassPath classes;
    private final Consumer<String> report;
    private final Set<Outline> loaded = new HashSet<>();
    private final Set<String> instantiated = new HashSet<>();
    private final Set<Call> virtualCalls = new HashSet<>();
    private final Set<Method> reached = new HashSet<>();
    private final Deque<Method> pending = new ArrayDeque<>();

    Trace(ClassPath classes, Consumer<String> report) {
        this.classes = classes;
        this.report = report;
    }

    /** Returns the classes of ours that get instances. */
    Set<String> from(String... entries) {
        for (String name : entries) {
            enter(Names.descriptor(name));
        }
        while (!pending.isEmpty()) {
            while (!pending.isEmpty()) {
                visit(pending.pop());
            }
            instantiated.forEach(this::dispatch);
        }
        return instantiated;
    }

    /** An entry with no main method is a component, which the system constructs and calls. */
    private void enter(String type) {
        String main = "main([Ljava/lang/String;)V";
        String key = classes.declarer(type, main).isPresent() ? main : "<init>()V";
        Outline entry = classes.declarer(type, key)
                .orElseThrow(() -> new IllegalArgumentException("The dex has no entry " + Names.of(type)));
        load(type);
        reach(entry, key);
        if (!key.equals(main)) {
            instantiated.add(type);
        }
    }

    private void reach(Outline owner, String key) {
        classes.code(owner, key).filter(reached::add).ifPresent(pending::push);
    }

    private void load(String type) {
        for (Outline outline : classes.lineage(type)) {
            if (outline.isOurs() && loaded.add(outline)) {
                Inheritance.checkLoadable(classes, outline, report);
                reach(outline, "<clinit>()V");
            }
        }
    }

    /** An instance's method runs if we call it through one of its types, or if the system can. */
    private void dispatch(String type) {
        List<Outline> lineage = classes.lineage(type);
        for (Outline owner : lineage) {
            if (!owner.isOurs()) {
                continue;
            }
            Predicate<String> called = key -> lineage.stream()
                    .anyMatch(through -> through.isOurs()
                            ? virtualCalls.contains(new Call(through.type(), key))
                            : through.members().containsKey(key));
            owner.virtualMethods()
                    .filter(called.or(key -> isCalledFromPage(owner, key)))
                    .forEach(key -> reach(owner, key));
        }
    }

    private boolean isCalledFromPage(Outline owner, String key) {
        return classes.code(owner, key).stream()
                .flatMap(method -> method.getAnnotations().stream())
                .anyMatch(annotation -> annotation.getType().equals("Landroid/webkit/JavascriptInterface;"));
    }

    private void visit(Method method) {
        Consumer<String> problem = text -> report.accept(text + ", in " + Names.of(method));
        Flow flow = new Flow(method.getImplementation(), classes.level);
        flow.caughtTypes().forEach(type -> require(type, problem));
        flow.forEach((instruction, registers) -> {
            Opcode opcode = instruction.getOpcode();
            Reference reference = instruction instanceof ReferenceInstruction with ? with.getReference() : null;
            if (reference instanceof TypeReference type) {
                require(type.getType(), problem)
                        .filter(outline -> opcode == Opcode.NEW_INSTANCE)
                        .ifPresent(outline -> instantiate(outline, problem));
            } else if (reference instanceof FieldReference field) {
                use(field.getDefiningClass(), Outline.key(field), opcode.isStaticFieldAccessor(), problem);
            } else if (reference instanceof MethodReference callee) {
                call(opcode, callee, problem);
                Reflection.check(classes, method, callee, registers.get(firstArgument(instruction)), problem);
            }
        });
    }

    private static int firstArgument(Instruction call) {
        return call instanceof RegisterRangeInstruction range
                ? range.getStartRegister()
                : ((FiveRegisterInstruction) call).getRegisterC();
    }

    private Optional<Outline> require(String typeOrArray, Consumer<String> problem) {
        String type = typeOrArray.substring(typeOrArray.lastIndexOf('[') + 1);
        if (!type.startsWith("L")) {
            return Optional.empty();
        }
        Optional<Outline> outline = classes.find(type);
        if (outline.isEmpty()) {
            problem.accept("missing class " + Names.of(type));
        }
        return outline;
    }

    private void instantiate(Outline outline, Consumer<String> problem) {
        if (outline.isOurs()) {
            load(outline.type());
            instantiated.add(outline.type());
        } else if (Modifier.isAbstract(outline.access())) {
            problem.accept("abstract class " + Names.of(outline.type()) + " is instantiated");
        }
    }

    private void call(Opcode opcode, MethodReference callee, Consumer<String> problem) {
        String type = callee.getDefiningClass().startsWith("[") ? Outline.OBJECT : callee.getDefiningClass();
        String key = Outline.key(callee);
        Optional<Outline> declarer = use(type, key, opcode.name.startsWith("invoke-static"), problem);
        boolean throughInterface = opcode.name.startsWith("invoke-interface");
        if (!throughInterface && !opcode.name.startsWith("invoke-virtual")) {
            declarer.ifPresent(owner -> reach(owner, key));
            return;
        }
        virtualCalls.add(new Call(type, key));
        classes.find(type).ifPresent(outline -> Inheritance.checkKind(outline, throughInterface, problem));
    }

    private Optional<Outline> use(String type, String key, boolean asStatic, Consumer<String> problem) {
        if (require(type, problem).isEmpty()) {
            return Optional.empty();
        }
        load(type);
        Optional<Outline> declarer = classes.declarer(type, key);
        String member = (key.contains("(") ? "method " : "field ") + Names.of(type, key);
        if (declarer.isEmpty()) {
            problem.accept("missing " + member);
        } else if (declarer.get().origin() == Outline.Origin.FRAMEWORK) {
            int access = declarer.get().members().get(key);
            if (!Modifier.isPublic(access) && !Modifier.isProtected(access)) {
                problem.accept("inaccessible " + member);
            }
            if (Modifier.isStatic(access) != asStatic) {
                problem.accept(member + (asStatic ? " is not static" : " is static"));
            }
        }
        return declarer;
    }
}
