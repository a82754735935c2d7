package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.value.PhpString;

/** What every part of lowering does: emit ops into the current function, and report errors at the current line. */
abstract class Lowerer {
    final Context context;

    Lowerer(Context context) {
        this.context = context;
    }

    final FunctionBuilder function() {
        return context.function;
    }

    final Operand lower(Expression expression) {
        return context.expressions.value(expression);
    }

    final CompileFailure error(String message) {
        return context.error(message);
    }

    /** The index of the next op. */
    final int here() {
        return function().ops.size();
    }

    final Op create(Opcode opcode, Operand op1, Operand op2) {
        Op op = new Op(opcode, context.line);
        op.op1 = op1;
        op.op2 = op2;
        return op;
    }

    final Op emit(Opcode opcode) {
        return emit(opcode, Operand.UNUSED, Operand.UNUSED);
    }

    final Op emit(Opcode opcode, Operand op1) {
        return emit(opcode, op1, Operand.UNUSED);
    }

    final Op emit(Opcode opcode, Operand op1, Operand op2) {
        Op op = create(opcode, op1, op2);
        function().ops.add(op);
        return op;
    }

    final Op emitTmp(Opcode opcode, Operand op1) {
        return emitTmp(opcode, op1, Operand.UNUSED);
    }

    final Op emitTmp(Opcode opcode, Operand op1, Operand op2) {
        Op op = emit(opcode, op1, op2);
        op.result = function().newTmp();
        return op;
    }

    final Op emitVar(Opcode opcode, Operand op1) {
        return emitVar(opcode, op1, Operand.UNUSED);
    }

    final Op emitVar(Opcode opcode, Operand op1, Operand op2) {
        Op op = emit(opcode, op1, op2);
        op.result = function().newVar();
        return op;
    }

    /** Makes jumps land on the next op. */
    final void land(List<Op> jumps) {
        for (Op jump : jumps) {
            jump.target = here();
        }
    }

    /** Lets an operand stand where an expression is expected. */
    final Expression lowered(Operand operand) {
        return new Value.Lowered(context.line, operand);
    }

    static Operand string(String text) {
        return Operand.constant(PhpString.of(text));
    }

    /** Turns an op into the one that it prepared for, whose result is a plain value. */
    static Operand becomeTmp(Op op, Opcode opcode) {
        op.opcode = opcode;
        op.result = Operand.tmp(op.result.number());
        return op.result;
    }

    static void erase(Op op) {
        op.opcode = Opcode.NOP;
        op.op1 = Operand.UNUSED;
        op.op2 = Operand.UNUSED;
        op.result = Operand.UNUSED;
        op.extended = 0;
        op.flags = 0;
        op.target = -1;
    }
}
