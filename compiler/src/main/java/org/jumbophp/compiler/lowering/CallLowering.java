package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.PhpString;

/** Calls and {@code new}: an INIT op, the arguments, and a DO op. */
final class CallLowering extends Lowerer {
    CallLowering(Context context) {
        super(context);
    }

    Operand call(Expression expression, FetchMode mode) {
        if (expression instanceof Call.Function call) {
            return functionCall(call, mode);
        } else if (expression instanceof Call.Method call) {
            return methodCall(call, mode);
        } else if (expression instanceof Call.StaticMethod call) {
            return isParentHookCall(call) ? parentHookCall(call) : staticCall(call);
        } else if (expression instanceof Call.New creation) {
            return creation(creation, context.constants.classOperand(creation.owner(), 0));
        } else if (expression instanceof Call.NewAnonymous creation) {
            return creation(creation, context.classes.anonymous(creation.declaration()));
        }
        return pipe((Operation.Binary) expression, mode);
    }

    /** The function of this name, when it is certain to be the one that the call finds. */
    @Nullable
    Signature knownFunction(String name) {
        String key = Names.lower(name);
        FunctionDeclaration function = context.hoistedFunctions.get(key);
        if (function != null) {
            return Signature.of(function);
        }
        PhpFunction builtin = Builtins.function(key);
        return builtin == null ? null : Signature.of(builtin.declaration);
    }

    private Operand functionCall(Call.Function call, FetchMode mode) {
        Call.Arguments arguments = call.arguments();
        if (!(call.callee() instanceof Name written)) {
            context.line = call.argumentsLine();
            return finish(dynamicInit(lower(call.callee())), arguments, null, call.argumentsLine());
        }
        NameScope.Resolved resolved = context.names.resolve(written, Declaration.ImportKind.FUNCTION);
        String name = resolved.name();
        Signature callee = resolved.fallsBack() ? null : knownFunction(name);
        Opcode init = callee != null ? Opcode.INIT_FCALL : Opcode.INIT_FCALL_BY_NAME;
        init = resolved.fallsBack() ? Opcode.INIT_NS_FCALL_BY_NAME : init;
        if (!arguments.makesClosure()) {
            String globalName = Names.lower(resolved.fallsBack() ? written.text() : name);
            if (globalName.equals("assert")) {
                return context.specialFunctions.assertion(call, init, name, callee);
            }
            Operand special = resolved.fallsBack() ? null : context.specialFunctions.lower(globalName, call, mode);
            if (special != null) {
                return special;
            }
            if (callee != null && mode == FetchMode.READ && FramelessFunctions.covers(globalName, arguments.list())) {
                return framelessCall(call, name, callee);
            }
        }
        return finish(emit(init, Operand.UNUSED, string(name)), arguments, callee, call.line());
    }

    private Operand framelessCall(Call.Function call, String name, Signature callee) {
        List<Call.Argument> arguments = call.arguments().list();
        if (FramelessFunctions.readsLate(arguments)) {
            arguments = new ArrayList<>();
            for (Call.Argument argument : call.arguments().list()) {
                arguments.addAll(
                        Call.Arguments.of(lowered(lower(argument.value()))).list());
            }
        }
        Op init = emit(Opcode.INIT_FCALL, Operand.UNUSED, string(name));
        init.extended = context.arguments.send(arguments, callee);
        Op made = emitTmp(Opcode.DO_ICALL, Operand.UNUSED);
        made.line = call.line();
        return made.result;
    }

    private Op dynamicInit(Operand callee) {
        if (!(callee.value() instanceof PhpString string)) {
            return emit(Opcode.INIT_DYNAMIC_CALL, Operand.UNUSED, callee);
        }
        String name = string.toString();
        int separator = name.lastIndexOf("::");
        if (separator < 0) {
            return emit(Opcode.INIT_FCALL_BY_NAME, Operand.UNUSED, string(Names.withoutLeadingSlash(name)));
        }
        return emit(
                Opcode.INIT_STATIC_METHOD_CALL,
                string(Names.withoutLeadingSlash(name.substring(0, separator))),
                string(name.substring(separator + 2)));
    }

    private Operand methodCall(Call.Method call, FetchMode mode) {
        int openJumps = function().nullJumps.size();
        Operand object;
        if (Shapes.isThis(call.object())) {
            object = context.fetches.thisOperand();
        } else {
            object = lower(context.fetches.continuing(call.object()));
            if (call.nullsafe()) {
                context.fetches.jumpIfNull(object, mode);
            }
        }
        Operand name = methodName(call.name());
        Signature callee = null;
        if (object.isUnused() && context.isScopeKnown()) {
            callee = knownMethod(context.currentClass, name);
            callee = callee != null && callee.has(Modifiers.PRIVATE | Modifiers.FINAL) ? callee : null;
        }
        Op init = emit(Opcode.INIT_METHOD_CALL, object, name);
        if (call.arguments().makesClosure() && function().nullJumps.size() != openJumps) {
            throw error("Cannot combine nullsafe operator with Closure creation");
        }
        return finish(init, call.arguments(), callee, call.name().line());
    }

    private Operand methodName(Expression expression) {
        Operand name = lower(expression);
        if (name.isConstant() && !(name.value() instanceof PhpString)) {
            throw error("Method name must be a string");
        }
        return name;
    }

    private @Nullable Signature knownMethod(@Nullable ClassBuilder owner, Operand name) {
        if (owner == null || !(name.value() instanceof PhpString text)) {
            return null;
        }
        Signature method = owner.signatures.get(Names.lower(text.toString()));
        return method != null && (method.has(Modifiers.PUBLIC) || owner == context.currentClass) ? method : null;
    }

    private Operand staticCall(Call.StaticMethod call) {
        Operand owner = context.constants.classOperand(context.fetches.continuing(call.owner()), 0);
        Operand name = methodName(call.name());
        if (name.value() instanceof PhpString text && NameScope.sameName(text.toString(), "__construct")) {
            name = Operand.UNUSED;
        }
        Signature callee = knownMethod(context.constants.knownClass(owner), name);
        Op init = emit(Opcode.INIT_STATIC_METHOD_CALL, owner, name);
        return finish(init, call.arguments(), callee, call.name().line());
    }

    /** {@code parent::$name::get()}. */
    private static boolean isParentHookCall(Call.StaticMethod call) {
        String method = Shapes.text(call.name());
        return call.owner() instanceof Access.StaticProperty property
                && !property.parenthesized()
                && property.owner() instanceof Name owner
                && NameScope.fetchKind(owner) == Operand.CLASS_PARENT
                && property.name() instanceof Value.Literal
                && method != null
                && (NameScope.sameName(method, "get") || NameScope.sameName(method, "set"));
    }

    private Operand parentHookCall(Call.StaticMethod call) {
        if (context.currentClass == null) {
            throw error("Cannot use \"parent\" when no class scope is active");
        }
        if (call.arguments().makesClosure()) {
            throw error("Cannot create Closure for parent property hook call");
        }
        Expression written = ((Access.StaticProperty) call.owner()).name();
        Operand property = Literals.asName(Objects.requireNonNull(Shapes.constant(written)));
        String hook = Objects.requireNonNull(Shapes.text(call.name()));
        String refusal = "Must not use parent::$" + property.value() + "::" + hook + "() ";
        FunctionBuilder function = function();
        if (function.hookName == null) {
            throw error(refusal + "outside a property hook");
        } else if (!String.valueOf(property.value()).equals(function.propertyName)) {
            throw error(refusal + "in a different property ($" + function.propertyName + ")");
        } else if (!NameScope.sameName(hook, function.hookName)) {
            throw error(refusal + "in a different property hook (" + function.hookName + ")");
        }
        Operand kind = Operand.unused(function.hookName.equals("get") ? 0 : 1);
        Op init = emit(Opcode.INIT_PARENT_PROPERTY_HOOK_CALL, property, kind);
        return finish(init, call.arguments(), null, call.name().line());
    }

    private Operand creation(Call call, Operand owner) {
        if (call.arguments().makesClosure()) {
            throw error("Cannot create Closure for new expression");
        }
        Op init = emitVar(Opcode.NEW, owner);
        context.statements.free(finish(init, call.arguments(), null, call.line()));
        return init.result;
    }

    private Operand pipe(Operation.Binary pipe, FetchMode mode) {
        Expression callee = pipe.right();
        if (callee instanceof Construct.Closure closure && closure.arrow() && !closure.parenthesized()) {
            throw error("Arrow functions on the right hand side of |> must be parenthesized");
        }
        Operand value = lower(pipe.left());
        // The copy keeps the callee from taking a reference.
        if (value.isCv() || value.kind() == Operand.Kind.VAR) {
            value = emitTmp(Opcode.QM_ASSIGN, value).result;
        }
        Call.Arguments arguments = Call.Arguments.of(lowered(value));
        int line = callee.line();
        Call call = new Call.Function(line, callee, arguments, line);
        if (callee instanceof Call partial && partial.arguments().makesClosure()) {
            if (partial instanceof Call.Function named) {
                call = new Call.Function(line, named.callee(), arguments, line);
            } else if (partial instanceof Call.StaticMethod method) {
                call = new Call.StaticMethod(line, method.owner(), method.name(), arguments);
            } else if (partial instanceof Call.Method method && !Shapes.isNullsafeChain(method)) {
                call = new Call.Method(line, method.object(), method.name(), arguments, false);
            }
        }
        return context.fetches.fetch(call, mode);
    }

    /** Sends the arguments and makes the call, or the closure. */
    Operand finish(Op init, Call.Arguments arguments, @Nullable Signature callee, int line) {
        if (arguments.makesClosure()) {
            return emitTmp(Opcode.CALLABLE_CONVERT, Operand.UNUSED).result;
        }
        init.extended = context.arguments.send(arguments.list(), callee);
        Op call = emitVar(callOpcode(init.opcode, callee), Operand.UNUSED);
        call.line = line;
        return call.result;
    }

    private static Opcode callOpcode(Opcode init, @Nullable Signature callee) {
        if (callee == null) {
            boolean byName = init == Opcode.INIT_FCALL_BY_NAME || init == Opcode.INIT_NS_FCALL_BY_NAME;
            return byName ? Opcode.DO_FCALL_BY_NAME : Opcode.DO_FCALL;
        } else if (callee.has(Modifiers.DEPRECATED | Modifiers.NO_DISCARD)) {
            return Opcode.DO_FCALL_BY_NAME;
        }
        return callee.builtin() ? Opcode.DO_ICALL : Opcode.DO_UCALL;
    }
}
