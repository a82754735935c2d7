package org.jumbophp.compiler.lowering;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Constants, class constants, magic constants and references to classes. */
final class ConstantLowering extends Lowerer {
    private static final String HALT_OFFSET = "__COMPILER_HALT_OFFSET__";

    /** In a parameter's default, constants keep their names, which Reflection shows. */
    boolean keepsNames;

    ConstantLowering(Context context) {
        super(context);
    }

    static @Nullable Operand keywordConstant(String name) {
        return switch (Names.lower(name)) {
            case "true" -> Operand.constant(true);
            case "false" -> Operand.constant(false);
            case "null" -> Operand.constant(null);
            default -> null;
        };
    }

    Operand constant(Value written) {
        Value value = written;
        if (value instanceof Value.ClassConstant constant) {
            value = new Value.ClassConstant(
                    constant.line(), context.folding.fold(constant.owner()), context.folding.fold(constant.name()));
        }
        Operand known = valueOf(value);
        if (known != null) {
            return known;
        } else if (value instanceof Value.Constant constant) {
            NameScope.Resolved resolved = context.names.resolve(constant.name(), Declaration.ImportKind.CONSTANT);
            Op op = emitTmp(Opcode.FETCH_CONSTANT, Operand.UNUSED, string(resolved.name()));
            op.flags = resolved.fallsBack() ? Op.UNQUALIFIED : 0;
            return op.result;
        } else if (value instanceof Value.ClassConstant constant) {
            Operand owner = classOperand(constant.owner(), 0);
            return emitTmp(Opcode.FETCH_CLASS_CONSTANT, owner, lower(constant.name())).result;
        } else if (value instanceof Value.ClassName name) {
            return emitTmp(Opcode.FETCH_CLASS_NAME, classNameSource(name.owner())).result;
        }
        // Only __CLASS__ in a trait is left.
        return emitTmp(Opcode.FETCH_CLASS_NAME, Operand.unused(Operand.CLASS_SELF)).result;
    }

    private Operand classNameSource(Expression owner) {
        if (owner instanceof Name name) {
            return Operand.unused(NameScope.fetchKind(name));
        }
        Operand object = lower(owner);
        if (object.isConstant()) {
            throw error("Cannot use \"::class\" on " + TypeNames.ofValue(object.value()));
        }
        return object;
    }

    /** The value of a constant of any kind, when it is known already. */
    @Nullable
    Operand valueOf(Value value) {
        if (value instanceof Value.Constant constant) {
            return globalConstant(constant.name());
        } else if (value instanceof Value.ClassConstant constant) {
            return classConstant(constant);
        } else if (value instanceof Value.ClassName name) {
            return className(name.owner());
        }
        return value instanceof Value.MagicConstant magic ? magicConstant(magic) : null;
    }

    private @Nullable Operand globalConstant(Name name) {
        NameScope.Resolved resolved = context.names.resolve(name, Declaration.ImportKind.CONSTANT);
        String globalName = resolved.fallsBack() ? name.text() : resolved.name();
        Operand keyword = keywordConstant(globalName);
        if (keyword != null) {
            return keyword;
        }
        List<Statement> statements = context.script.statements();
        if (globalName.equals(HALT_OFFSET)
                && statements.get(statements.size() - 1) instanceof Declaration.HaltCompiler halt) {
            return Operand.constant(halt.offset());
        }
        boolean folds = !keepsNames && !resolved.fallsBack() && Builtins.isFixedConstant(globalName);
        return folds ? Operand.constant(Builtins.constant(globalName)) : null;
    }

    private @Nullable Operand classConstant(Value.ClassConstant fetch) {
        Operand name = Shapes.constant(fetch.name());
        if (keepsNames || name == null || !(fetch.owner() instanceof Name written)) {
            return null;
        }
        String className = context.names.className(written);
        int kind = NameScope.fetchKind(className);
        ClassBuilder owner = knownClass(kind == 0 ? string(className) : Operand.unused(kind));
        if (owner == null || owner.kind == ClassDeclaration.Kind.TRAIT || !(name.value() instanceof PhpString text)) {
            return null;
        }
        ConstantDeclaration constant = owner.constants.get(text.toString());
        if (constant == null || constant.enumCase() || constant.has(Modifiers.DEPRECATED)) {
            return null;
        }
        boolean visible = constant.has(Modifiers.PUBLIC) || (owner == context.currentClass && context.isScopeKnown());
        Initializer value = Objects.requireNonNull(constant.value());
        return visible && value.isLiteral() ? Operand.constant(value.literal()) : null;
    }

    /** The class of this unit that an operand is certain to mean. */
    @Nullable
    ClassBuilder knownClass(Operand owner) {
        ClassBuilder current = context.currentClass;
        if (owner.value() instanceof PhpString name) {
            boolean isCurrent = current != null && NameScope.sameName(current.name, name.toString());
            return isCurrent ? current : context.hoistedClasses.get(Names.lower(name.toString()));
        }
        return owner.equals(Operand.unused(Operand.CLASS_SELF)) && context.isScopeKnown() ? current : null;
    }

    private @Nullable Operand className(Expression owner) {
        if (owner instanceof Value.Literal literal) {
            if (!(literal.value() instanceof String text)) {
                throw error("Illegal class name");
            }
            return string(Names.withoutLeadingSlash(text));
        }
        if (!(owner instanceof Name name)) {
            return null;
        }
        int kind = NameScope.fetchKind(name);
        context.names.checkFetchKind(kind);
        if (kind == 0) {
            return string(context.names.className(name));
        }
        ClassBuilder current = context.currentClass;
        if (current == null || kind == Operand.CLASS_STATIC || !context.isScopeKnown()) {
            return null;
        }
        return string(kind == Operand.CLASS_SELF ? current.name : Objects.requireNonNull(current.parent));
    }

    private @Nullable Operand magicConstant(Value.MagicConstant magic) {
        ClassBuilder owner = context.currentClass;
        boolean inTrait = owner != null && owner.kind == ClassDeclaration.Kind.TRAIT;
        FunctionBuilder function = function().written();
        boolean inFunction = !function.has(Modifiers.SCRIPT);
        boolean inClassBody = owner != null && function.owner == null && !function.has(Modifiers.CLOSURE);
        return switch (magic.kind()) {
            case LINE -> Operand.constant((long) magic.line());
            case FILE -> string(context.origin.name());
            case DIR -> string(directoryOf(context.origin.name()));
            case NAMESPACE -> string(context.names.namespace());
            case CLASS -> inTrait ? null : string(owner == null ? "" : owner.name);
            case TRAIT -> string(inTrait ? owner.name : "");
            case FUNCTION -> string(inFunction ? function.name : "");
            case METHOD -> string(inFunction && !inClassBody ? function.qualifiedName() : "");
            case PROPERTY -> string(function.propertyName == null ? "" : function.propertyName);
        };
    }

    /** Code that has no file, such as that of {@code -r}, is in the working directory. */
    private static String directoryOf(String path) {
        int slash = path.lastIndexOf('/');
        if (slash < 0) {
            return PhpString.ofUtf8(System.getProperty("user.dir")).toString();
        }
        return path.substring(0, Math.max(slash, 1));
    }

    /** A class as an operand: its name, UNUSED for {@code self} and its kin, or the result of a FETCH_CLASS. */
    Operand classOperand(Expression owner, int fetchFlags) {
        int kind;
        String name;
        if (owner instanceof Name written) {
            kind = NameScope.fetchKind(written);
            name = kind == 0 ? context.names.className(written) : "";
        } else {
            Operand value = lower(owner);
            if (!value.isConstant()) {
                Op op = emitVar(Opcode.FETCH_CLASS, Operand.UNUSED, value);
                op.flags = fetchFlags;
                return op.result;
            } else if (!(value.value() instanceof PhpString)) {
                throw error("Illegal class name");
            }
            kind = NameScope.fetchKind(value.value().toString());
            name = Names.withoutLeadingSlash(value.value().toString());
            if (kind == 0 && NameScope.fetchKind(name) != 0) {
                throw error("'\\" + name + "' is an invalid class name");
            }
        }
        if (!function().has(Modifiers.INITIALIZER)) {
            context.names.checkFetchKind(kind);
        }
        return kind == 0 ? string(name) : Operand.unused(kind);
    }
}
