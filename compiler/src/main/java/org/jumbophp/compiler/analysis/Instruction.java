package org.jumbophp.compiler.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;

/** An op, with its OP_DATA folded in and its jumps as pointers, and what the passes have found out about it. */
public final class Instruction {
    public Opcode opcode;
    public Operand op1;
    public Operand op2;
    public Operand data = Operand.UNUSED;
    public Operand result;
    public int extended;
    public final int flags;
    public final int line;
    public final @Nullable Object detail;

    public int index;
    public @Nullable Instruction target;
    /** A switch's cases by key, or the places that a FAST_RET may return to. */
    public List<Instruction> cases = List.of();

    /** The call that it opens, sends to or closes. */
    public @Nullable Call call;

    /** For a property access or a method call: a class that op1 belongs to unless it is null. */
    @Nullable
    ClassDeclaration receiver;

    /** The types of the operands just before it runs. */
    public int type1;

    public int type2;
    public int dataType;

    /** Whether it adds or subtracts two ints whose result is known to be one. */
    public boolean cannotOverflow;

    public boolean reachable;
    public boolean isJumpTarget;
    public boolean isLoopHeader;
    public int loopDepth;

    /** Whether every way on from it ends in a {@code throw}. */
    boolean leadsToThrow;

    /** For the header of a loop that is written twice, its last jump back; see TightLoops. */
    public @Nullable Instruction tightLoopEnd;

    Instruction(Op op) {
        opcode = op.opcode;
        op1 = op.op1;
        op2 = op.op2;
        result = op.result;
        extended = op.extended;
        flags = op.flags;
        line = op.line;
        detail = op.detail;
    }

    /** A new instruction on the same line, with the same flags and operands. */
    Instruction copyAs(Opcode newOpcode) {
        Op op = new Op(newOpcode, line);
        op.op1 = op1;
        op.op2 = op2;
        op.result = result;
        op.extended = extended;
        op.flags = flags;
        op.detail = detail;
        Instruction copy = new Instruction(op);
        copy.call = call;
        copy.receiver = receiver;
        return copy;
    }

    void become(Opcode newOpcode) {
        opcode = newOpcode;
        op1 = Operand.UNUSED;
        op2 = Operand.UNUSED;
        result = Operand.UNUSED;
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public boolean has(Opcode.Effect effect) {
        return opcode.has(effect);
    }

    /** The operator of a compound assignment, or else the opcode itself. */
    public Opcode operator() {
        return detail instanceof Opcode operator ? operator : opcode;
    }

    public List<Operand> inputs() {
        return List.of(op1, op2, data);
    }
}
