package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PropertyInfo;

/** The rules that apply to a user's class once its tables are complete. */
final class ClassRules {
    private static final int LISTED_ABSTRACT_METHODS = 3;
    private static final List<String> FORBIDDEN_IN_ENUMS = List.of(
            "__construct",
            "__destruct",
            "__clone",
            "__get",
            "__set",
            "__unset",
            "__isset",
            "__toString",
            "__debugInfo",
            "__serialize",
            "__unserialize",
            "__sleep",
            "__wakeup",
            "__set_state");

    private ClassRules() {}

    static void check(Linkage linkage) {
        PhpClass linked = linkage.linked();
        if (linked.isInterface() || linked.isTrait()) {
            return;
        }
        for (PhpClass implemented : linked.interfaces) {
            if (implemented.isBuiltin()) {
                checkInterface(linkage, implemented.name);
            }
        }
        checkAbstractMethods(linkage);
        if (linked.isEnum()) {
            checkEnum(linkage);
        }
    }

    private static boolean has(PhpClass linked, String builtinName) {
        return linked.isSubtypeOf(Classes.builtin(builtinName));
    }

    private static void checkInterface(Linkage linkage, String name) {
        PhpClass linked = linkage.linked();
        switch (name) {
            case "Throwable" -> {
                if (!has(linked, "Exception") && !has(linked, "Error")) {
                    String advice = linked.isEnum() ? "" : ", extend Exception or Error instead";
                    throw linkage.fatal(linkage.title() + " cannot implement interface Throwable" + advice);
                }
            }
            case "Traversable" -> checkTraversable(linkage);
            case "Serializable" -> checkSerializable(linkage);
            case "UnitEnum", "BackedEnum" -> {
                if (!linked.isEnum()) {
                    throw linkage.fatal("Non-enum class " + linked + " cannot implement interface " + name);
                } else if (name.equals("BackedEnum") && linked.declaration.backingType() == 0) {
                    throw linkage.fatal("Non-backed enum " + linked + " cannot implement interface " + name);
                }
            }
            case "DateTimeInterface" -> {
                if (!has(linked, "DateTime") && !has(linked, "DateTimeImmutable")) {
                    throw linkage.fatal("DateTimeInterface can't be implemented by user classes");
                }
            }
            default -> {}
        }
    }

    private static void checkTraversable(Linkage linkage) {
        PhpClass linked = linkage.linked();
        boolean iterator = has(linked, "Iterator");
        boolean aggregate = has(linked, "IteratorAggregate");
        if (iterator && aggregate) {
            throw linkage.fatal(
                    "Class " + linked + " cannot implement both Iterator and IteratorAggregate at the same time");
        } else if (!iterator && !aggregate && !linked.has(Modifiers.ABSTRACT)) {
            String message = linkage.title()
                    + " must implement interface Traversable as part of either Iterator or IteratorAggregate";
            throw linkage.fatal(ErrorLevel.CORE_ERROR, message, "Unknown", 0);
        }
    }

    private static void checkSerializable(Linkage linkage) {
        PhpClass linked = linkage.linked();
        boolean modern = linked.methods.containsKey("__serialize") && linked.methods.containsKey("__unserialize");
        if (!modern && !linked.has(Modifiers.ABSTRACT)) {
            String message = linked + " implements the Serializable interface, which is deprecated. Implement"
                    + " __serialize() and __unserialize() instead (or in addition, if support for old PHP versions is"
                    + " necessary)";
            ClassDeclaration declaration = linked.declaration;
            linkage.require(
                    new Linkage.Deprecation(message, declaration.origin().name(), declaration.startLine()));
        }
    }

    private static void checkAbstractMethods(Linkage linkage) {
        PhpClass linked = linkage.linked();
        boolean declaredAbstract = linked.has(Modifiers.ABSTRACT);
        List<String> missing = new ArrayList<>();
        for (PhpFunction method : linked.methods.values()) {
            // No subclass could supply a private one.
            if (!declaredAbstract || method.has(Modifiers.PRIVATE)) {
                addIfAbstract(missing, method);
            }
        }
        if (!declaredAbstract) {
            for (PropertyInfo property : linked.properties.values()) {
                addIfAbstract(missing, property.getHook);
                addIfAbstract(missing, property.setHook);
            }
        }
        int count = missing.size();
        if (count == 0) {
            return;
        }
        String methods = count == 1 ? "method" : "methods";
        String list = " (" + String.join(", ", missing.subList(0, Math.min(count, LISTED_ABSTRACT_METHODS)))
                + (count > LISTED_ABSTRACT_METHODS ? ", ...)" : ")");
        if (declaredAbstract || linked.isEnum() || linked.has(Modifiers.ANONYMOUS)) {
            throw linkage.fatal(linkage.title() + " must implement " + count + " abstract " + methods + list);
        }
        throw linkage.fatal(linkage.title() + " contains " + count + " abstract " + methods
                + " and must therefore be declared abstract or implement the remaining " + methods + list);
    }

    private static void addIfAbstract(List<String> names, @Nullable PhpFunction method) {
        if (method != null && method.has(Modifiers.ABSTRACT)) {
            names.add(method.displayName());
        }
    }

    private static void checkEnum(Linkage linkage) {
        PhpClass linked = linkage.linked();
        if (linked.properties.size() > Layout.enumProperties(linked.declaration).size()) {
            throw linkage.fatal(linkage.title() + " cannot include properties");
        }
        for (String name : FORBIDDEN_IN_ENUMS) {
            if (linked.methods.containsKey(Names.lower(name))) {
                throw linkage.fatal(linkage.title() + " cannot include magic method " + name);
            }
        }
        if (has(linked, "Serializable")) {
            throw linkage.fatal(linkage.title() + " cannot implement the Serializable interface");
        }
    }

    static void checkOverrides(Linkage linkage) {
        PhpClass linked = linkage.linked();
        if (linked.isTrait()) {
            return;
        }
        for (PhpFunction method : linked.methods.values()) {
            checkOverride(linkage, method);
        }
        for (PropertyInfo property : linked.properties.values()) {
            if (property.declaringClass == linked
                    && property.has(Modifiers.OVERRIDE)
                    && !linkage.overriding.contains(property)) {
                throw linkage.fatal(property.displayName()
                        + " has #[\\Override] attribute, but no matching parent property exists");
            }
            checkOverride(linkage, property.getHook);
            checkOverride(linkage, property.setHook);
        }
    }

    private static void checkOverride(Linkage linkage, @Nullable PhpFunction method) {
        if (method != null
                && method.scope == linkage.linked()
                && method.has(Modifiers.OVERRIDE)
                && !linkage.overriding.contains(method)) {
            throw linkage.fatal(
                    method,
                    method.displayName() + "() has #[\\Override] attribute, but no matching parent method exists");
        }
    }
}
