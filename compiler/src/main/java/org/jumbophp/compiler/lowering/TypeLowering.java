package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Type;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.TypeNames;

/** Declared types: resolves their names, and refuses those that are redundant or meaningless. */
final class TypeLowering extends Lowerer {
    private static final TypeDeclaration ITERABLE =
            new TypeDeclaration(TypeDeclaration.ARRAY | TypeDeclaration.ITERABLE, List.of(List.of("Traversable")));
    private static final Map<String, String> LOOKALIKES =
            Map.of("boolean", "bool", "integer", "int", "double", "float", "resource", "");

    TypeLowering(Context context) {
        super(context);
    }

    TypeDeclaration type(Type written) {
        if (written instanceof Type.Named named) {
            return single(named.name());
        } else if (written instanceof Type.Intersection intersection) {
            return new TypeDeclaration(0, List.of(intersection(intersection)));
        } else if (written instanceof Type.Union union) {
            return union(union);
        }
        TypeDeclaration type = type(((Type.OrNull) written).type());
        if (type.is(TypeDeclaration.MIXED)) {
            throw error("Type mixed cannot be marked as nullable since mixed already includes null");
        } else if (type.allows(TypeDeclaration.NULL)) {
            throw error("null cannot be marked as nullable");
        }
        return orNull(type);
    }

    TypeDeclaration orNull(TypeDeclaration type) {
        return checkStandalone(new TypeDeclaration(type.mask() | TypeDeclaration.NULL, type.classes()));
    }

    private TypeDeclaration checkStandalone(TypeDeclaration combined) {
        if (combined.allows(TypeDeclaration.VOID)) {
            throw error("Void can only be used as a standalone type");
        } else if (combined.allows(TypeDeclaration.NEVER)) {
            throw error("never can only be used as a standalone type");
        }
        return combined;
    }

    /** A default as a value of the type, or null when the type refuses it. An int serves for a float. */
    static @Nullable Initializer fit(Initializer value, @Nullable TypeDeclaration type) {
        if (type == null || !value.isLiteral() || type.allows(TypeNames.bitOf(value.literal()))) {
            return value;
        }
        boolean widens = value.literal() instanceof Long && type.allows(TypeDeclaration.DOUBLE);
        return widens ? Initializer.of(Convert.toDouble(value.literal())) : null;
    }

    private static int builtinMask(String lowercaseName) {
        return switch (lowercaseName) {
            case "null" -> TypeDeclaration.NULL;
            case "false" -> TypeDeclaration.FALSE;
            case "true" -> TypeDeclaration.TRUE;
            case "bool" -> TypeDeclaration.BOOL;
            case "int" -> TypeDeclaration.LONG;
            case "float" -> TypeDeclaration.DOUBLE;
            case "string" -> TypeDeclaration.STRING;
            case "array" -> TypeDeclaration.ARRAY;
            case "object" -> TypeDeclaration.OBJECT;
            case "mixed" -> TypeDeclaration.MIXED;
            case "callable" -> TypeDeclaration.CALLABLE;
            case "iterable" -> TypeDeclaration.ITERABLE;
            case "void" -> TypeDeclaration.VOID;
            case "never" -> TypeDeclaration.NEVER;
            case "static" -> TypeDeclaration.STATIC;
            default -> 0;
        };
    }

    private TypeDeclaration single(Name name) {
        String lowercase = Names.lower(name.text());
        int mask = builtinMask(lowercase);
        boolean keyword =
                mask == TypeDeclaration.ARRAY || mask == TypeDeclaration.CALLABLE || mask == TypeDeclaration.STATIC;
        if (mask == 0 || (keyword && name.kind() != Name.Kind.PLAIN)) {
            return new TypeDeclaration(0, List.of(List.of(className(name))));
        } else if (name.kind() != Name.Kind.PLAIN) {
            throw error("Type declaration '" + lowercase + "' must be unqualified");
        } else if (mask == TypeDeclaration.STATIC) {
            context.names.checkFetchKind(Operand.CLASS_STATIC);
        }
        return mask == TypeDeclaration.ITERABLE ? ITERABLE : TypeDeclaration.of(mask);
    }

    private String className(Name name) {
        int kind = NameScope.fetchKind(name);
        if (kind == 0) {
            String resolved = context.names.className(name);
            context.names.checkClassName(resolved, "a type name");
            reportLookalike(name, resolved);
            return resolved;
        }
        context.names.checkFetchKind(kind);
        ClassBuilder owner = context.currentClass;
        if (owner == null || !context.isScopeKnown()) {
            return name.text();
        } else if (kind == Operand.CLASS_SELF) {
            return owner.has(Modifiers.ANONYMOUS) ? name.text() : owner.name;
        }
        return Objects.requireNonNull(owner.parent);
    }

    private void reportLookalike(Name name, String resolved) {
        String meant = LOOKALIKES.get(name.text());
        if (meant == null
                || name.kind() != Name.Kind.PLAIN
                || context.names.imported(Declaration.ImportKind.CLASS, name.text()) != null) {
            return;
        }
        String problem = meant.isEmpty()
                ? "is not a supported builtin type and will be interpreted as a class name."
                : "will be interpreted as a class name. Did you mean \"" + meant + "\"?";
        String orImport = context.names.namespace().isEmpty() ? "" : " or import the class with \"use\"";
        context.report(
                ErrorLevel.COMPILE_WARNING,
                "\"" + name.text() + "\" " + problem + " Write \"\\" + resolved + "\"" + orImport
                        + " to suppress this warning");
    }

    private List<String> intersection(Type.Intersection written) {
        List<String> names = new ArrayList<>();
        for (Type member : written.members()) {
            TypeDeclaration type = type(member);
            String name = type.toString();
            if (type.mask() != 0 || NameScope.fetchKind(name) != 0) {
                throw error("Type " + name + " cannot be part of an intersection type");
            } else if (includes(names, List.of(name))) {
                throw error("Duplicate type " + name + " is redundant");
            }
            names.add(name);
        }
        return List.copyOf(names);
    }

    private TypeDeclaration union(Type.Union written) {
        int mask = 0;
        boolean namesClass = false;
        List<List<String>> classes = new ArrayList<>();
        for (Type member : written.members()) {
            TypeDeclaration type = type(member);
            int bits = type.mask() & ~TypeDeclaration.ITERABLE;
            if (bits == TypeDeclaration.MIXED) {
                throw error("Type mixed can only be used as a standalone type");
            } else if ((mask & bits) != 0) {
                throw error("Duplicate type " + TypeDeclaration.of(mask & bits) + " is redundant");
            } else if ((mask & TypeDeclaration.BOOL) != 0 && (bits & TypeDeclaration.BOOL) != 0) {
                throw error("Type contains both true and false, bool must be used instead");
            }
            mask |= bits;
            namesClass |= bits == 0 || bits == TypeDeclaration.STATIC;
            for (List<String> added : type.classes()) {
                for (List<String> earlier : classes) {
                    checkDistinct(added, earlier);
                }
                classes.add(added);
            }
        }
        TypeDeclaration type = new TypeDeclaration(mask, List.copyOf(classes));
        if (namesClass && type.allows(TypeDeclaration.OBJECT)) {
            throw error("Type " + type + " contains both object and a class type, which is redundant");
        }
        return checkStandalone(type);
    }

    private void checkDistinct(List<String> added, List<String> earlier) {
        List<String> larger = added.size() < earlier.size() ? earlier : added;
        List<String> smaller = added.size() < earlier.size() ? added : earlier;
        if (!includes(larger, smaller)) {
            return;
        } else if (larger.size() == 1) {
            throw error("Duplicate type " + added.get(0) + " is redundant");
        }
        String reason = larger.size() == smaller.size() ? "with" : "as it is more restrictive than";
        throw error(
                "Type " + String.join("&", larger) + " is redundant " + reason + " type " + String.join("&", smaller));
    }

    private static boolean includes(List<String> names, List<String> wanted) {
        Set<String> present = new HashSet<>();
        for (String name : names) {
            present.add(Names.lower(name));
        }
        for (String name : wanted) {
            if (!present.contains(Names.lower(name))) {
                return false;
            }
        }
        return true;
    }
}
