package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Routine;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.value.TypeNames;

/** Parameters, and the properties that a constructor promotes from them. */
final class ParameterLowering extends Lowerer {
    private static final int PASSING = Modifiers.BY_REFERENCE | Modifiers.VARIADIC;

    ParameterLowering(Context context) {
        super(context);
    }

    private static boolean isPromoted(Routine.Parameter parameter) {
        return (parameter.modifiers() & ~PASSING) != 0 || parameter.hooks() != null;
    }

    private static boolean isVariadic(Routine.Parameter parameter) {
        return (parameter.modifiers() & Modifiers.VARIADIC) != 0;
    }

    void parameters(List<Routine.Parameter> parameters) {
        int required = 0;
        for (int i = 0; i < parameters.size(); i++) {
            required = parameters.get(i).defaultValue() == null && !isVariadic(parameters.get(i)) ? i + 1 : required;
        }
        function().requiredCount = required;
        for (int i = 0; i < parameters.size(); i++) {
            Routine.Parameter parameter = parameters.get(i);
            context.line = parameter.line();
            checkName(parameter.name());
            if (i > 0 && isVariadic(parameters.get(i - 1))) {
                throw error("Only the last parameter can be variadic");
            }
            parameter(parameter, i + 1, i < required ? parameters.get(required - 1) : null);
        }
        for (Routine.Parameter parameter : parameters) {
            if (isPromoted(parameter)) {
                context.line = parameter.line();
                boolean byReference = (parameter.modifiers() & Modifiers.BY_REFERENCE) != 0;
                emit(byReference ? Opcode.ASSIGN_OBJ_REF : Opcode.ASSIGN_OBJ, Operand.UNUSED, string(parameter.name()));
                emit(Opcode.OP_DATA, function().variable(parameter.name()));
            }
        }
    }

    private void checkName(String name) {
        FunctionBuilder function = function();
        if (Shapes.isSuperglobal(name)) {
            throw error("Cannot re-assign auto-global variable " + name);
        } else if (function.hasVariable(name)) {
            throw error("Redefinition of parameter $" + name);
        } else if (name.equals("this")) {
            throw error("Cannot use $this as parameter");
        }
    }

    private void parameter(Routine.Parameter parameter, int position, Routine.@Nullable Parameter lastRequired) {
        String name = parameter.name();
        Initializer defaultValue = defaultValue(parameter);
        TypeDeclaration type = parameter.type() == null ? null : context.types.type(parameter.type());
        boolean defaultsToNull = defaultValue != null && defaultValue.isLiteral() && defaultValue.literal() == null;
        boolean impliesNull =
                defaultsToNull && type != null && !type.allows(TypeDeclaration.NULL) && !isPromoted(parameter);
        if (impliesNull) {
            type = context.types.orNull(type);
            deprecate("Implicitly marking parameter $" + name
                    + " as nullable is deprecated, the explicit nullable type must be used instead");
        }
        if (type != null && type.allows(TypeDeclaration.VOID | TypeDeclaration.NEVER)) {
            throw error(type + " cannot be used as a parameter type");
        }
        if (defaultValue != null) {
            Initializer fitted = TypeLowering.fit(defaultValue, type);
            if (fitted == null) {
                throw error("Cannot use " + TypeNames.of(defaultValue.literal()) + " as default value for parameter $"
                        + name + " of type " + type);
            }
            if (lastRequired != null && !impliesNull) {
                deprecate("Optional parameter $" + name + " declared before required parameter $" + lastRequired.name()
                        + " is implicitly treated as a required parameter");
            }
            defaultValue = lastRequired == null ? fitted : null;
        }
        receive(parameter, position, defaultValue);
        boolean promoted = isPromoted(parameter);
        List<AttributeDeclaration> attributes = context.attributes.attributes(
                parameter.attributes(), AttributeTarget.PARAMETER, promoted ? AttributeTarget.PROPERTY : null);
        int modifiers = (parameter.modifiers() & PASSING) | (promoted ? Modifiers.PROMOTED : 0);
        function().parameters.add(new ParameterDeclaration(name, modifiers, type, defaultValue, attributes));
        if (promoted) {
            checkPromotion(parameter);
            context.properties.promote(parameter, parameter.modifiers() & ~PASSING, type);
        }
    }

    private void deprecate(String message) {
        context.report(ErrorLevel.DEPRECATED, function().displayName() + "(): " + message);
    }

    private @Nullable Initializer defaultValue(Routine.Parameter parameter) {
        if (parameter.defaultValue() == null) {
            return null;
        } else if (isVariadic(parameter)) {
            throw error("Variadic parameter cannot have a default value");
        }
        boolean keptNames = context.constants.keepsNames;
        context.constants.keepsNames = true;
        Initializer value = context.initializers.initializer(parameter.defaultValue(), true);
        context.constants.keepsNames = keptNames;
        return value;
    }

    private void receive(Routine.Parameter parameter, int position, @Nullable Initializer defaultValue) {
        Opcode opcode = defaultValue != null ? Opcode.RECV_INIT : Opcode.RECV;
        Op op = emit(isVariadic(parameter) ? Opcode.RECV_VARIADIC : opcode, Operand.unused(position));
        if (defaultValue != null && defaultValue.isLiteral()) {
            op.op2 = Operand.constant(defaultValue.literal());
        }
        op.result = function().variable(parameter.name());
    }

    private void checkPromotion(Routine.Parameter parameter) {
        FunctionBuilder function = function();
        if (function.owner == null || !NameScope.sameName(function.name, "__construct")) {
            throw error("Cannot declare promoted property outside a constructor");
        } else if (function.has(Modifiers.ABSTRACT)) {
            throw error("Cannot declare promoted property in an abstract constructor");
        } else if (isVariadic(parameter)) {
            throw error("Cannot declare variadic promoted property");
        }
    }
}
