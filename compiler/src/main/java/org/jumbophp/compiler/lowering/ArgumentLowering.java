package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Expression;

/** Arguments. When the callee is unknown, the {@code _EX} ops leave the choice of value or reference to run time. */
final class ArgumentLowering extends Lowerer {
    ArgumentLowering(Context context) {
        super(context);
    }

    /** Returns how many arguments are passed by position. */
    int send(List<Call.Argument> arguments, @Nullable Signature callee) {
        int count = 0;
        boolean named = false;
        boolean unpacked = false;
        boolean mayLeaveGaps = false;
        int listLine = arguments.isEmpty() ? 0 : arguments.get(0).value().line();
        for (Call.Argument argument : arguments) {
            if (argument.spread()) {
                if (named) {
                    throw error("Cannot use argument unpacking after named arguments");
                }
                unpacked = true;
                mayLeaveGaps = true;
                emit(Opcode.SEND_UNPACK, lower(argument.value()), Operand.unused(count));
                continue;
            }
            int position = count + 1;
            if (argument.name() != null) {
                named = true;
                position = callee == null || unpacked ? -1 : callee.positionOf(argument.name());
                mayLeaveGaps |= position != count + 1;
            } else if (unpacked || named) {
                throw error(
                        "Cannot use positional argument after " + (unpacked ? "argument unpacking" : "named argument"));
            }
            Operand slot = mayLeaveGaps ? string(argument.name()) : Operand.unused(++count);
            sendOne(argument.value(), slot, position < 0 ? null : callee, position, listLine);
        }
        if (mayLeaveGaps) {
            emit(Opcode.CHECK_UNDEF_ARGS);
        }
        return count;
    }

    private void sendOne(Expression argument, Operand slot, @Nullable Signature callee, int position, int listLine) {
        if (!(argument instanceof Access) || Shapes.isGlobals(argument) || Shapes.isNullsafeChain(argument)) {
            Operand value = lower(argument);
            emit(valueOpcode(value, callee, position), value, slot);
        } else if (callee != null && callee.takesReference(position)) {
            emit(Opcode.SEND_REF, context.fetches.fetch(argument, FetchMode.WRITE), slot);
        } else if (callee != null) {
            Operand value = lower(argument);
            emit(value.kind() == Operand.Kind.TMP ? Opcode.SEND_VAL : Opcode.SEND_VAR, value, slot);
        } else {
            sendPlace(argument, slot, listLine);
        }
    }

    private void sendPlace(Expression argument, Operand slot, int listLine) {
        if (argument instanceof Access.Variable variable) {
            context.line = listLine;
            Operand direct = Shapes.isThis(variable)
                    ? context.fetches.immediate(variable, FetchMode.ARGUMENT).operand()
                    : context.fetches.compiledVariable(variable);
            if (direct != null) {
                emit(Opcode.SEND_VAR_EX, direct, slot);
                return;
            }
        }
        emit(Opcode.CHECK_FUNC_ARG, Operand.UNUSED, slot);
        emit(Opcode.SEND_FUNC_ARG, context.fetches.fetch(argument, FetchMode.ARGUMENT), slot);
    }

    private static Opcode valueOpcode(Operand value, @Nullable Signature callee, int position) {
        if (value.kind() == Operand.Kind.VAR) {
            if (callee == null) {
                return Opcode.SEND_VAR_NO_REF_EX;
            } else if (callee.needsReference(position)) {
                return Opcode.SEND_VAR_NO_REF;
            }
            return callee.prefersReference(position) ? Opcode.SEND_VAL : Opcode.SEND_VAR;
        } else if (value.isCv()) {
            if (callee == null) {
                return Opcode.SEND_VAR_EX;
            }
            return callee.takesReference(position) ? Opcode.SEND_REF : Opcode.SEND_VAR;
        }
        return callee == null || callee.needsReference(position) ? Opcode.SEND_VAL_EX : Opcode.SEND_VAL;
    }
}
