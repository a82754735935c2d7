package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Children;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Node;
import org.jumbophp.compiler.syntax.ast.Routine;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.compiler.syntax.ast.Type;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;

/** Functions and closures, and the part that they share with methods and hooks. */
final class FunctionLowering extends Lowerer {
    private static final Set<String> GENERATOR_SUPERTYPES = Set.of("traversable", "iterator", "generator");

    FunctionLowering(Context context) {
        super(context);
    }

    void named(Routine routine, boolean hoisted) {
        String name = context.names.declare(Declaration.ImportKind.FUNCTION, routine.name());
        if (NameScope.sameName(name, "__autoload")) {
            throw error("__autoload() is no longer supported, use spl_autoload_register() instead");
        } else if (NameScope.sameName(routine.name(), "assert")) {
            throw error("Defining a custom assert() function is not allowed, as the function has special semantics");
        }
        int index = context.reserveFunction();
        if (!hoisted) {
            emit(Opcode.DECLARE_FUNCTION, string(name), Operand.unused(index));
        }
        ClassBuilder outerClass = context.currentClass;
        context.currentClass = null;
        context.enter(index, name, routine.modifiers() | (hoisted ? Modifiers.TOP_LEVEL : 0), null);
        head(routine, null);
        FunctionDeclaration function = body(routine, Objects.requireNonNull(routine.body()));
        context.currentClass = outerClass;
        if (hoisted) {
            hoist(function);
        }
    }

    private void hoist(FunctionDeclaration function) {
        String key = Names.lower(function.name());
        FunctionDeclaration earlier = context.hoistedFunctions.putIfAbsent(key, function);
        if (earlier != null) {
            context.line = function.startLine();
            throw error("Cannot redeclare function " + function.name() + "() (previously declared in "
                    + context.origin.name() + ":" + earlier.startLine() + ")");
        }
    }

    Operand closure(Construct.Closure closure) {
        Routine routine = closure.routine();
        int index = context.reserveFunction();
        Operand result = emitTmp(Opcode.DECLARE_LAMBDA_FUNCTION, Operand.UNUSED, Operand.unused(index)).result;
        List<Construct.Capture> captures = closure.arrow() ? implicitCaptures(routine) : closure.captures();
        int implicit = closure.arrow() ? Op.IMPLICIT : 0;
        checkCaptures(captures);
        for (int i = 0; i < captures.size(); i++) {
            Construct.Capture capture = captures.get(i);
            context.line = capture.line();
            Op bind = emit(Opcode.BIND_LEXICAL, result, function().variable(capture.name()));
            bind.extended = i;
            bind.flags = implicit | (capture.byReference() ? Op.BY_REFERENCE : 0);
        }

        context.enter(index, closureName(routine.line()), routine.modifiers() | Modifiers.CLOSURE, null);
        head(routine, null);
        for (Construct.Capture capture : captures) {
            if (function().hasVariable(capture.name())) {
                throw error("Cannot use lexical variable $" + capture.name() + " as a parameter name");
            }
            context.line = capture.line();
            Op bind = emit(Opcode.BIND_STATIC, function().variable(capture.name()));
            bind.extended = function().addStaticVariable(capture.name(), null, true);
            bind.flags = implicit | (capture.byReference() ? Op.BY_REFERENCE : 0);
        }
        List<Statement> body = Objects.requireNonNull(routine.body());
        TypeDeclaration returnType = function().returnType;
        if (closure.arrow() && returnType != null && returnType.allows(TypeDeclaration.NEVER)) {
            body = List.of(new Statement.Evaluate(Objects.requireNonNull(((Control.Return) body.get(0)).value())));
        }
        body(routine, body);
        return result;
    }

    private String closureName(int line) {
        FunctionBuilder outer = function().written();
        String place = outer.has(Modifiers.CLOSURE) ? outer.name : outer.qualifiedName() + "()";
        return "{closure:" + (outer.has(Modifiers.SCRIPT) ? context.origin.name() : place) + ":" + line + "}";
    }

    private void checkCaptures(List<Construct.Capture> captures) {
        Set<String> seen = new HashSet<>();
        for (Construct.Capture capture : captures) {
            if (capture.name().equals("this")) {
                throw error("Cannot use $this as lexical variable");
            } else if (Shapes.isSuperglobal(capture.name())) {
                throw error("Cannot use auto-global as lexical variable");
            } else if (!seen.add(capture.name())) {
                throw error("Cannot use variable $" + capture.name() + " twice");
            }
        }
    }

    /** An arrow function captures every variable that it names, by value. */
    private List<Construct.Capture> implicitCaptures(Routine routine) {
        Set<String> names = new LinkedHashSet<>();
        collectVariables(Objects.requireNonNull(routine.body()).get(0), names);
        for (Routine.Parameter parameter : routine.parameters()) {
            names.remove(parameter.name());
        }
        List<Construct.Capture> captures = new ArrayList<>();
        for (String name : names) {
            if (!name.equals("this") && !Shapes.isSuperglobal(name)) {
                captures.add(new Construct.Capture(context.line, name, false));
            }
        }
        return captures;
    }

    private static void collectVariables(Node node, Set<String> names) {
        String name = Shapes.variableName(node);
        if (name != null) {
            names.add(name);
        } else if (!(node instanceof Construct.Closure closure)) {
            Children.visit(node, child -> collectVariables(child, names));
        } else if (closure.arrow()) {
            collectVariables(Objects.requireNonNull(closure.routine().body()).get(0), names);
        } else {
            for (Construct.Capture capture : closure.captures()) {
                names.add(capture.name());
            }
        }
    }

    /** Lowers the attributes, return type and parameters of the function that has just been entered. */
    void head(Routine routine, @Nullable TypeDeclaration impliedReturnType) {
        FunctionBuilder function = function();
        AttributeTarget target = function.owner != null ? AttributeTarget.METHOD : AttributeTarget.FUNCTION;
        function.attributes = context.attributes.attributes(routine.attributes(), target);
        function.modifiers |= AttributeLowering.modifiersOf(function.attributes, target);
        Type written = routine.returnType();
        function.returnType = written == null ? impliedReturnType : context.types.type(written);
        if (function.has(Modifiers.BY_REFERENCE) && returns(TypeDeclaration.VOID)) {
            context.report(
                    ErrorLevel.DEPRECATED,
                    function.displayName() + "(): Returning by reference from a void function is deprecated");
        }
        context.parameters.parameters(routine.parameters());
        if (function.has(Modifiers.GENERATOR)) {
            checkGenerator();
            emit(Opcode.GENERATOR_CREATE);
        }
        if (function.has(Modifiers.NO_DISCARD) && returns(TypeDeclaration.VOID | TypeDeclaration.NEVER)) {
            throw error("A " + (returns(TypeDeclaration.VOID) ? "void " : "never returning ")
                    + (context.currentClass != null ? "method" : "function")
                    + " does not return a value, but #[\\NoDiscard] requires a return value");
        }
    }

    private boolean returns(int types) {
        TypeDeclaration type = function().returnType;
        return type != null && type.allows(types);
    }

    /** Lowers the statements and leaves the function. */
    FunctionDeclaration body(Routine routine, List<Statement> statements) {
        context.statements.statements(statements);
        context.line = routine.endLine();
        context.jumps.finalReturn(Operand.constant(null));
        return context.leave(function(), routine.docComment(), routine.line(), routine.endLine());
    }

    void checkGenerator() {
        if (function().has(Modifiers.SCRIPT)) {
            throw error("The \"yield\" expression can only be used inside a function");
        }
        TypeDeclaration type = function().returnType;
        if (type == null || type.allows(TypeDeclaration.OBJECT)) {
            return;
        }
        for (List<String> intersection : type.classes()) {
            for (String name : intersection) {
                if (GENERATOR_SUPERTYPES.contains(Names.lower(name))) {
                    return;
                }
            }
        }
        throw error("Generator return type must be a supertype of Generator, " + type + " given");
    }
}
