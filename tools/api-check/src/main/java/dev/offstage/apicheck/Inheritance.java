package dev.offstage.apicheck;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can go wrong between a class of ours and the system's classes above it. */
final class Inheritance {
    private Inheritance() {}

    static void checkKind(Outline outline, boolean usedAsInterface, Consumer<String> problem) {
        if (outline.hasFlags() && outline.isInterface() != usedAsInterface) {
            problem.accept(Names.of(outline.type()) + (usedAsInterface ? " is not an interface" : " is an interface"));
        }
    }

    static void checkLoadable(ClassPath classes, Outline ours, Consumer<String> report) {
        Consumer<String> problem = text -> report.accept(text + ", above " + Names.of(ours.type()));
        Stream.concat(Stream.of(ours.parent()), ours.interfaces().stream())
                .forEach(type -> classes.find(type)
                        .ifPresentOrElse(
                                supertype -> checkKind(supertype, !type.equals(ours.parent()), problem),
                                () -> problem.accept("missing class " + Names.of(type))));
        classes.find(ours.parent())
                .filter(parent -> Modifier.isFinal(parent.access()))
                .ifPresent(parent -> problem.accept("final class " + Names.of(parent.type())));
        for (Outline supertype : systemSupertypes(classes, ours.type())) {
            overridable(supertype)
                    .filter(key -> ours.members().containsKey(key)
                            && Modifier.isFinal(supertype.members().get(key)))
                    .forEach(key -> problem.accept("overridden final method " + Names.of(supertype.type(), key)));
        }
    }

    static void checkImplemented(ClassPath classes, String type, Consumer<String> report) {
        List<Outline> lineage = classes.lineage(type);
        Predicate<String> implemented = key -> lineage.stream().anyMatch(outline -> isConcrete(outline, key));
        for (Outline supertype : systemSupertypes(classes, type)) {
            supertype
                    .virtualMethods()
                    .filter(key -> Modifier.isAbstract(supertype.members().get(key)))
                    .filter(implemented.negate())
                    .forEach(key -> report.accept(
                            "unimplemented method " + Names.of(supertype.type(), key) + ", in " + Names.of(type)));
        }
    }

    /**
     * Reports a method that we chose to override (an abstract one is no choice) and that the system would never call
     * here, unless an overload of ours stands in for it. A getter that this level lacks is fine: no event is lost.
     */
    static void checkOverrides(ClassPath classes, List<ClassPath> allLevels, String type, Consumer<String> report) {
        Set<String> ours = classes.lineage(type).stream()
                .filter(Outline::isOurs)
                .flatMap(Outline::virtualMethods)
                .collect(Collectors.toSet());
        List<String> inherited = systemSupertypes(classes, type).stream()
                .flatMap(Inheritance::overridable)
                .toList();
        Predicate<String> missed = key -> {
            List<String> namesakes = inherited.stream()
                    .filter(other -> Names.nameIn(other).equals(Names.nameIn(key)))
                    .toList();
            return namesakes.isEmpty() ? key.endsWith(")V") : namesakes.stream().noneMatch(ours::contains);
        };
        for (ClassPath elsewhere : allLevels) {
            for (Outline supertype : systemSupertypes(elsewhere, type)) {
                overridable(supertype)
                        .filter(key -> ours.contains(key) && isConcrete(supertype, key) && missed.test(key))
                        .forEach(key ->
                                report.accept(Names.of(type, key) + " overrides nothing, so it is never called"));
            }
        }
    }

    /** A listed java.* type has no flags. Its abstract methods are the JDK's, which javac has already checked. */
    private static boolean isConcrete(Outline outline, String key) {
        return outline.members().containsKey(key)
                && !Modifier.isAbstract(outline.members().get(key));
    }

    private static Stream<String> overridable(Outline outline) {
        return outline.virtualMethods()
                .filter(key -> (outline.members().get(key) & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0);
    }

    private static List<Outline> systemSupertypes(ClassPath classes, String type) {
        return classes.lineage(type).stream()
                .filter(outline -> !outline.isOurs())
                .toList();
    }
}
