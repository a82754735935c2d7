package org.jumbophp.compiler.lowering;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Children;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Node;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.value.PhpString;

/** Constant expressions. One that does not fold to a literal is checked, and becomes a function of its own. */
final class InitializerLowering extends Lowerer {
    InitializerLowering(Context context) {
        super(context);
    }

    /** Objects may be made in defaults of parameters, in global constants and in attributes, but not in a class. */
    Initializer initializer(Expression written, boolean allowsObjects) {
        Expression expression = context.folding.fold(written);
        Operand constant = Shapes.constant(expression);
        if (constant != null) {
            return Initializer.of(Literals.seal(constant.value()));
        }
        check(expression, allowsObjects);
        int line = context.line;
        FunctionBuilder builder =
                context.enter(context.reserveFunction(), "{initializer}", Modifiers.INITIALIZER, null);
        emit(Opcode.RETURN, lower(expression));
        FunctionDeclaration function = context.leave(builder, null, written.line(), context.line);
        context.line = line;
        return new Initializer(
                null, function, SourcePrinter.print(expression, context.names), constantName(expression));
    }

    private @Nullable String constantName(Expression expression) {
        if (expression instanceof Value.Constant constant) {
            return context.names
                    .resolve(constant.name(), Declaration.ImportKind.CONSTANT)
                    .name();
        } else if (expression instanceof Value.ClassConstant constant && constant.owner() instanceof Name owner) {
            String name = Shapes.text(constant.name());
            return name == null ? null : context.names.className(owner) + "::" + name;
        }
        return expression instanceof Value.MagicConstant ? "__CLASS__" : null;
    }

    private void check(Node node, boolean allowsObjects) {
        if (node instanceof Value.ClassConstant constant) {
            checkClassConstant(constant.owner());
        } else if (node instanceof Value.ClassName name) {
            if (!(name.owner() instanceof Name owner)) {
                throw error("(expression)::class cannot be used in constant expressions");
            } else if (NameScope.fetchKind(owner) == Operand.CLASS_STATIC) {
                throw error("static::class cannot be used for compile-time class name resolution");
            }
        } else if (node instanceof Operation.Cast cast) {
            if (cast.type() == Operation.CastType.OBJECT && !allowsObjects) {
                throw error("Object casts are not supported in this context");
            }
        } else if (node instanceof Call.New || node instanceof Call.NewAnonymous) {
            checkCreation((Call) node, allowsObjects);
        } else if (node instanceof Call.Function || node instanceof Call.StaticMethod) {
            checkCallable((Call) node);
        } else if (node instanceof Construct.Closure closure && !closure.arrow()) {
            if ((closure.routine().modifiers() & Modifiers.STATIC) == 0) {
                throw error("Closures in constant expressions must be static");
            } else if (!closure.captures().isEmpty()) {
                throw error("Cannot use(...) variables in constant expression");
            }
        } else if (!isAlwaysAllowed(node)) {
            throw invalid();
        }
        Children.visit(node, child -> check(child, allowsObjects));
    }

    private CompileFailure invalid() {
        return error("Constant expression contains invalid operations");
    }

    private static boolean isAlwaysAllowed(Node node) {
        if (node instanceof Operation.Binary binary) {
            return binary.operator() != BinaryOperator.PIPE;
        } else if (node instanceof Operation.Unary unary) {
            return unary.operator() != Operation.UnaryOperator.SILENCE;
        }
        return (node instanceof Value && !(node instanceof Value.Interpolation))
                || node instanceof Name
                || node instanceof Operation.Conditional
                || node instanceof Access.Dimension
                || node instanceof Access.Property;
    }

    /** The text of a name, or of a string that stands for one. */
    private static @Nullable String spelling(Expression expression) {
        Operand constant = Shapes.constant(expression);
        if (constant != null && constant.value() instanceof PhpString text) {
            return text.toString();
        }
        return expression instanceof Name name ? name.text() : null;
    }

    private void checkClassConstant(Expression owner) {
        String name = spelling(owner);
        if (name == null) {
            throw error(
                    Shapes.constant(owner) == null
                            ? "Dynamic class names are not allowed in compile-time class constant references"
                            : "Class name must be a valid object or a string");
        } else if (NameScope.fetchKind(name) == Operand.CLASS_STATIC) {
            throw error("\"static::\" is not allowed in compile-time constants");
        }
    }

    private void checkClass(Expression owner) {
        String name = spelling(owner);
        if (name == null) {
            throw error(
                    Shapes.constant(owner) == null
                            ? "Cannot use dynamic class name in constant expression"
                            : "Illegal class name");
        } else if (NameScope.fetchKind(name) == Operand.CLASS_STATIC) {
            throw error("\"static\" is not allowed in compile-time constants");
        }
    }

    private void checkCreation(Call call, boolean allowsObjects) {
        if (!allowsObjects) {
            throw error("New expressions are not supported in this context");
        } else if (!(call instanceof Call.New creation)) {
            throw error("Cannot use anonymous class in constant expression");
        } else {
            checkClass(creation.owner());
        }
        for (Call.Argument argument : call.arguments().list()) {
            if (argument.spread()) {
                throw error("Argument unpacking in constant expressions is not supported");
            }
        }
    }

    private void checkCallable(Call call) {
        if (!call.arguments().makesClosure()) {
            throw invalid();
        }
        if (call instanceof Call.StaticMethod method) {
            checkClass(method.owner());
            checkCalleeName(method.name(), "method");
        } else {
            checkCalleeName(((Call.Function) call).callee(), "function");
        }
    }

    private void checkCalleeName(Expression name, String noun) {
        if (spelling(name) == null) {
            throw error(
                    Shapes.constant(name) == null
                            ? "Cannot use dynamic " + noun + " name in constant expression"
                            : "Illegal " + noun + " name");
        }
    }
}
