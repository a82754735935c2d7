package org.jumbophp.compiler.lowering;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;

/** The current namespace and its imports, which say what a name means. */
final class NameScope {
    private static final Set<String> RESERVED_CLASS_NAMES = Set.of(
            "bool",
            "false",
            "float",
            "int",
            "null",
            "parent",
            "self",
            "static",
            "string",
            "true",
            "void",
            "never",
            "iterable",
            "object",
            "mixed",
            "array",
            "callable");

    /** A function's or constant's name. An unqualified one inside a namespace falls back on the global name. */
    record Resolved(String name, boolean fallsBack) {}

    private record Symbol(Declaration.ImportKind kind, String key) {
        static Symbol of(Declaration.ImportKind kind, String name) {
            return new Symbol(kind, kind == Declaration.ImportKind.CONSTANT ? name : Names.lower(name));
        }
    }

    private final Context context;
    private final Map<Symbol, String> imports = new HashMap<>();
    private final Set<Symbol> declared = new HashSet<>();
    private String namespace = "";

    NameScope(Context context) {
        this.context = context;
    }

    String namespace() {
        return namespace;
    }

    void enterNamespace(String name) {
        namespace = name;
        imports.clear();
        declared.clear();
    }

    String inNamespace(String name) {
        return namespace.isEmpty() ? name : namespace + "\\" + name;
    }

    /** One of Operand's {@code CLASS_*} kinds, or 0 for an ordinary name. */
    static int fetchKind(String name) {
        return switch (Names.lower(name)) {
            case "self" -> Operand.CLASS_SELF;
            case "parent" -> Operand.CLASS_PARENT;
            case "static" -> Operand.CLASS_STATIC;
            default -> 0;
        };
    }

    static int fetchKind(Name name) {
        return name.kind() == Name.Kind.FULLY_QUALIFIED ? 0 : fetchKind(name.text());
    }

    /** Refuses a {@code self}, {@code parent} or {@code static} that can never work. */
    void checkFetchKind(int kind) {
        if (kind == 0 || !context.isScopeKnown()) {
            return;
        }
        if (context.currentClass == null) {
            String keyword = kind == Operand.CLASS_SELF ? "self" : kind == Operand.CLASS_PARENT ? "parent" : "static";
            throw context.error("Cannot use \"" + keyword + "\" when no class scope is active");
        }
        if (kind == Operand.CLASS_PARENT && context.currentClass.parent == null) {
            throw context.error("Cannot use \"parent\" when current class scope has no parent");
        }
    }

    /** Refuses a reserved word as the name of what is described, such as "a class name". */
    void checkClassName(String name, String description) {
        if (isReserved(name)) {
            throw context.error("Cannot use \"" + name + "\" as " + description + " as it is reserved");
        }
        if (name.equals("_")) {
            context.report(ErrorLevel.DEPRECATED, "Using \"_\" as " + description + " is deprecated since 8.4");
        }
    }

    private static boolean isReserved(String name) {
        return RESERVED_CLASS_NAMES.contains(Names.lower(Names.unqualified(name)));
    }

    String className(Name name) {
        if (fetchKind(name.text()) != 0) {
            if (name.kind() != Name.Kind.PLAIN) {
                String prefix = name.kind() == Name.Kind.RELATIVE ? "namespace\\" : "\\";
                throw context.error("'" + prefix + name.text() + "' is an invalid class name");
            }
            return name.text();
        }
        String resolved = resolve(name, Declaration.ImportKind.CLASS).name();
        context.origin.noteClassName(resolved);
        return resolved;
    }

    /** A parent, interface or trait, which cannot be {@code self} or its kin. */
    String ancestorName(Name name, String description) {
        if (fetchKind(name) != 0) {
            throw context.error("Cannot use \"" + name.text() + "\" as " + description + ", as it is reserved");
        }
        return className(name);
    }

    Resolved resolve(Name name, Declaration.ImportKind kind) {
        String text = name.text();
        if (name.kind() != Name.Kind.PLAIN) {
            return new Resolved(name.kind() == Name.Kind.RELATIVE ? inNamespace(text) : text, false);
        }
        int slash = text.indexOf('\\');
        if (slash >= 0) {
            String prefix = imported(Declaration.ImportKind.CLASS, text.substring(0, slash));
            return new Resolved(prefix != null ? prefix + text.substring(slash) : inNamespace(text), false);
        }
        String target = imported(kind, text);
        return target != null ? new Resolved(target, false) : new Resolved(inNamespace(text), !namespace.isEmpty());
    }

    @Nullable
    String imported(Declaration.ImportKind kind, String alias) {
        return imports.isEmpty() ? null : imports.get(Symbol.of(kind, alias));
    }

    void addImport(Declaration.Import use) {
        String alias = use.alias() != null ? use.alias() : Names.unqualified(use.name());
        if (use.alias() == null && alias.equals(use.name()) && namespace.isEmpty()) {
            context.report(
                    ErrorLevel.WARNING, "The use statement with non-compound name '" + alias + "' has no effect");
        }
        if (use.kind() == Declaration.ImportKind.CLASS && isReserved(alias)) {
            throw context.error(
                    "Cannot use " + use.name() + " as " + alias + " because '" + alias + "' is a special class name");
        }
        if (use.kind() == Declaration.ImportKind.CLASS) {
            context.origin.noteClassName(use.name());
        }
        Symbol symbol = Symbol.of(use.kind(), alias);
        boolean hidesDeclaration = declared.contains(symbol) && !sameName(use.name(), inNamespace(alias));
        if (hidesDeclaration || imports.putIfAbsent(symbol, use.name()) != null) {
            String keyword =
                    switch (use.kind()) {
                        case CLASS -> "";
                        case FUNCTION -> " function";
                        case CONSTANT -> " const";
                    };
            throw context.error(
                    "Cannot use" + keyword + " " + use.name() + " as " + alias + " because the name is already in use");
        }
    }

    /** Records a declaration in the current namespace, and returns its full name. */
    String declare(Declaration.ImportKind kind, String shortName) {
        String name = inNamespace(shortName);
        String target = imported(kind, shortName);
        if (target != null && kind == Declaration.ImportKind.CONSTANT && !target.equals(name)) {
            throw context.error("Cannot declare const " + name + " because the name is already in use");
        }
        if (target != null && !sameName(target, name)) {
            String keyword = kind == Declaration.ImportKind.CLASS ? "class " : "function ";
            throw context.error("Cannot redeclare " + keyword + name
                    + (kind == Declaration.ImportKind.CLASS ? "" : "()") + " (previously declared as local import)");
        }
        declared.add(Symbol.of(kind, shortName));
        return name;
    }

    static boolean sameName(String first, String second) {
        return Names.lower(first).equals(Names.lower(second));
    }
}
