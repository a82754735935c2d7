package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.Convert;

/** The statements that shape a file: namespaces, imports, {@code declare}, constants and {@code __halt_compiler}. */
final class NamespaceLowering extends Lowerer {
    private boolean bracketed;
    private boolean insideNamespace;

    NamespaceLowering(Context context) {
        super(context);
    }

    /** Functions and classes among these statements are declared as the unit loads. */
    void topStatements(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Block block) {
                topStatements(block.statements());
                continue;
            }
            if (statement instanceof Declaration.Function declaration) {
                context.line = declaration.line();
                context.functions.named(declaration.routine(), true);
                context.line = declaration.routine().endLine();
            } else if (statement instanceof Declaration.ClassLike declaration) {
                context.line = declaration.line();
                context.classes.named(declaration, true);
                context.line = declaration.endLine();
            } else {
                context.statements.statement(statement);
            }
            boolean standsAlone =
                    statement instanceof Declaration.Namespace || statement instanceof Declaration.HaltCompiler;
            if (bracketed && !insideNamespace && !standsAlone) {
                throw error("No code may exist outside of namespace {}");
            }
        }
    }

    void declaration(Declaration statement) {
        if (statement instanceof Declaration.Function declaration) {
            context.functions.named(declaration.routine(), false);
        } else if (statement instanceof Declaration.ClassLike declaration) {
            context.classes.named(declaration, false);
        } else if (statement instanceof Declaration.Namespace namespace) {
            namespace(namespace);
        } else if (statement instanceof Declaration.Use use) {
            use.imports().forEach(context.names::addImport);
        } else if (statement instanceof Declaration.Constants constants) {
            constants(constants);
        } else if (statement instanceof Declaration.Declare declare) {
            declare(declare);
        } else if (statement instanceof Declaration.HaltCompiler halt) {
            if (bracketed && insideNamespace) {
                throw error("__HALT_COMPILER() can only be used from the outermost scope");
            }
            context.haltOffset = halt.offset();
        }
    }

    private void namespace(Declaration.Namespace namespace) {
        boolean hasBody = namespace.body() != null;
        boolean first = !bracketed && context.names.namespace().isEmpty();
        if (!first && hasBody != bracketed) {
            throw error("Cannot mix bracketed namespace declarations with unbracketed namespace declarations");
        }
        if (bracketed && insideNamespace) {
            throw error("Namespace declarations cannot be nested");
        }
        if (first && !comesFirst(namespace, true)) {
            throw error("Namespace declaration statement has to be the very first statement or after any declare call"
                    + " in the script");
        }
        String name = namespace.name() == null ? "" : namespace.name();
        if (NameScope.sameName(name, "namespace")) {
            throw error("Cannot use '" + name + "' as namespace name");
        }
        context.names.enterNamespace(name);
        insideNamespace = true;
        if (hasBody) {
            bracketed = true;
            topStatements(namespace.body());
            insideNamespace = false;
            context.names.enterNamespace("");
        }
    }

    /** Whether nothing but {@code declare} comes before a statement. */
    @SuppressWarnings("ReferenceEquality")
    private boolean comesFirst(Statement wanted, boolean afterEmptyStatements) {
        for (Statement statement : context.script.statements()) {
            if (statement == wanted) {
                return true;
            }
            boolean empty = statement instanceof Statement.Block block
                    && block.statements().isEmpty();
            if (!(statement instanceof Declaration.Declare) && !(empty && afterEmptyStatements)) {
                return false;
            }
        }
        return false;
    }

    private void constants(Declaration.Constants statement) {
        for (Declaration.Definition definition : statement.definitions()) {
            Initializer value = context.initializers.initializer(definition.value(), true);
            if (ConstantLowering.keywordConstant(definition.name()) != null) {
                throw error("Cannot redeclare constant '" + definition.name() + "'");
            }
            String name = context.names.declare(Declaration.ImportKind.CONSTANT, definition.name());
            boolean attributed = !statement.attributes().isEmpty();
            if (attributed && statement.definitions().size() > 1) {
                throw error("Cannot apply attributes to multiple constants at once");
            }
            Op op = emit(
                    attributed ? Opcode.DECLARE_ATTRIBUTED_CONST : Opcode.DECLARE_CONST,
                    string(name),
                    value.isLiteral() ? Operand.constant(value.literal()) : Operand.UNUSED);
            List<AttributeDeclaration> attributes =
                    context.attributes.attributes(statement.attributes(), AttributeTarget.CONSTANT);
            int modifiers = AttributeLowering.modifiersOf(attributes, AttributeTarget.CONSTANT);
            ConstantDeclaration constant =
                    new ConstantDeclaration(name, modifiers, false, null, value, attributes, null, op.line);
            op.detail = constant;
            op.extended = context.constantDeclarations.size();
            context.constantDeclarations.add(constant);
        }
    }

    private void declare(Declaration.Declare statement) {
        int outerTicks = context.tickInterval;
        for (Declaration.Definition directive : statement.directives()) {
            Operand value = Shapes.constant(directive.value());
            String name = Names.lower(directive.name());
            if (value == null && name.equals("encoding")) {
                throw new CompileFailure(
                        CompileFailure.Kind.COMPILE_ERROR,
                        "Encoding must be a literal",
                        context.line,
                        context.diagnostics);
            } else if (value == null) {
                throw error("declare(" + directive.name() + ") value must be a literal");
            }
            switch (name) {
                case "ticks" ->
                    context.tickInterval = Convert.toNumber(value.value()).intValue();
                case "encoding" -> declareEncoding(statement);
                case "strict_types" -> declareStrictTypes(statement, value.value());
                default -> context.report(ErrorLevel.COMPILE_WARNING, "Unsupported declare '" + directive.name() + "'");
            }
        }
        if (statement.body() != null) {
            context.statements.statement(statement.body());
            context.tickInterval = outerTicks;
        }
    }

    private void declareEncoding(Declaration.Declare statement) {
        context.report(
                ErrorLevel.COMPILE_WARNING,
                "declare(encoding=...) ignored because Zend multibyte feature is turned off by settings");
        if (!comesFirst(statement, false)) {
            throw error("Encoding declaration pragma must be the very first statement in the script");
        }
    }

    private void declareStrictTypes(Declaration.Declare statement, @Nullable Object value) {
        if (!comesFirst(statement, true)) {
            throw error("strict_types declaration must be the very first statement in the script");
        }
        if (statement.body() != null) {
            throw error("strict_types declaration must not use block mode");
        }
        if (!(value instanceof Long number) || (number != 0 && number != 1)) {
            throw error("strict_types declaration must have 0 or 1 as its value");
        }
        if (number == 1) {
            context.origin.declareStrictTypes();
        }
    }
}
