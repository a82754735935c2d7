package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.RETURN;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.InternalCompilerError;
import org.jumbophp.compiler.analysis.Leaves;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.Modifiers;
import org.objectweb.asm.Label;

/** Writes a piece's instructions in order, sending each to the emitter of its family, under the right JVM handler. */
final class InstructionEmitter extends Emitter {
    final ExceptionEmitter exceptions;

    private final ArithmeticEmitter arithmetic;
    private final VariableEmitter variables;
    private final ElementReadEmitter reads;
    private final ElementWriteEmitter writes;
    private final PropertyEmitter properties;
    private final StaticEmitter statics;
    private final ConditionEmitter conditions;
    private final ControlEmitter control;
    private final CallOpenEmitter opening;
    private final ArgumentEmitter arguments;
    private final CallEmitter calls;
    private final FunctionEmitter function;
    private final StatementEmitter statements;

    private @Nullable Label rangeStart;
    private @Nullable Label rangeHandler;

    InstructionEmitter(MethodContext context) {
        super(context);
        arithmetic = new ArithmeticEmitter(context);
        variables = new VariableEmitter(context, arithmetic);
        reads = new ElementReadEmitter(context);
        writes = new ElementWriteEmitter(context, arithmetic, reads);
        properties = new PropertyEmitter(context, arithmetic, reads, variables);
        statics = new StaticEmitter(context, variables);
        conditions = new ConditionEmitter(context, reads, properties, statics);
        control = new ControlEmitter(context, variables);
        opening = new CallOpenEmitter(context);
        arguments = new ArgumentEmitter(context);
        calls = new CallEmitter(context);
        function = new FunctionEmitter(context);
        exceptions = new ExceptionEmitter(context, variables);
        statements = new StatementEmitter(context);
    }

    void writePiece() {
        Piece piece = context.piece;
        values.startScratchAt(context.storage.nextLocal());
        writeRange(piece.start(), piece.end());
        protect(null);
        if (code.isReachable() && piece.end() < body.instructions.size()) {
            code.jump(context.labelOf(body.instructions.get(piece.end())));
        }
        exceptions.writeHandlers();
    }

    private void writeRange(int start, int end) {
        int index = start;
        while (index < end) {
            Instruction at = body.instructions.get(index);
            try {
                index += at.reachable && write(at) ? 2 : 1;
            } catch (RuntimeException failure) {
                throw new InternalCompilerError(body.declaration, at.line, "code generation for " + at.opcode, failure);
            }
        }
    }

    private void writeTightCopy(Instruction header) {
        Instruction end = header.tightLoopEnd;
        for (Instruction at : body.instructions.subList(header.index, end.index + 1)) {
            context.tightLabels.put(at, new Label());
        }
        writeRange(header.index, end.index + 1);
        context.tightLabels.clear();
        if (code.isReachable()) {
            code.jump(context.labelOf(body.after(end)));
        }
    }

    /** Ends the range of the current handler, unless the next instruction has the same one. */
    private void protect(@Nullable Label handler) {
        if (handler == rangeHandler) {
            return;
        }
        Label boundary = new Label();
        code.visitor.visitLabel(boundary);
        if (rangeHandler != null && boundary.getOffset() > rangeStart.getOffset()) {
            code.visitor.visitTryCatchBlock(rangeStart, boundary, rangeHandler, null);
        }
        rangeStart = boundary;
        rangeHandler = handler;
    }

    /** Returns whether the next instruction has been written too. */
    private boolean write(Instruction at) {
        Label takeover = context.tightLabels.isEmpty() ? context.takeovers.get(at) : null;
        if (takeover != null) {
            code.mark(takeover);
        }
        // What a loop's destructor throws on the way out belongs after the loop.
        boolean leavesLoop = (at.opcode == Opcode.FE_FREE || at.opcode == Opcode.FREE) && at.has(Op.ON_EXIT);
        protect(
                context.laterStores != null
                        ? null
                        : exceptions.handlerAt(at, leavesLoop ? body.temporary(at.op1).end : at.index));
        if ((at.isJumpTarget && context.laterStores == null && (at.isLoopHeader || !body.regions.isEmpty()))
                || context.resumePoints.containsKey(at.index)) {
            code.markEntry(context.labelOf(at));
        } else if (!code.mark(context.labelOf(at))) {
            return writeUnreachable(at);
        }
        code.startLine(at.line);
        values.resetScratch();
        code.favorsSpeed = body.isWorthSpeeding(at) && (!body.compact || at.loopDepth > 1);
        if (context.laterStores != null && !Leaves.isSupported(body, at)) {
            code.storeLine();
            return false;
        }
        if (at.isLoopHeader) {
            code.pushFrameAndLine();
            code.call(Entry.INTERRUPTS_POLL);
        }
        if (at.tightLoopEnd != null && context.tightLabels.isEmpty() && context.heap == null && !body.compact) {
            writeTightCopy(at);
            if (!context.takeovers.containsKey(at) || !code.mark(context.takeovers.get(at))) {
                return false;
            }
            code.startLine(at.line);
            values.resetScratch();
        }
        if (body.declaration.has(Modifiers.INITIALIZER)) {
            statics.restrictInConstantExpression(at);
        }
        if (Opcodes.isCondition(at.opcode)) {
            return conditions.emit(at);
        }
        dispatch(at);
        return false;
    }

    private boolean writeUnreachable(Instruction at) {
        if (HeapPlan.suspends(at.opcode)) {
            code.markEntry(context.resumePoints.get(~at.index));
            code.op(ACONST_NULL);
            code.op(ATHROW);
        }
        return false;
    }

    private void dispatch(Instruction at) {
        if (at.has(Opcode.Effect.OPENS_CALL)) {
            opening.open(at);
        } else if (at.has(Opcode.Effect.SENDS)) {
            arguments.send(at);
        } else if (at.has(Opcode.Effect.CLOSES_CALL)) {
            calls.close(at);
        } else {
            dispatchExpression(at);
        }
    }

    private void dispatchExpression(Instruction at) {
        switch (at.opcode) {
            case ADD, SUB, MUL, DIV, MOD, POW, SL, SR, BW_OR, BW_AND, BW_XOR -> arithmetic.binary(at);
            case BW_NOT -> arithmetic.not(at);
            case CONCAT, FAST_CONCAT -> arithmetic.concat(at);
            case ROPE_INIT, ROPE_ADD, ROPE_END -> arithmetic.rope(at);
            case CAST -> arithmetic.cast(at);
            case SPACESHIP -> conditions.spaceship(at);
            case ASSIGN -> variables.assign(at);
            case ASSIGN_OP -> variables.update(at);
            case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> variables.step(at);
            case ASSIGN_REF -> variables.assignReference(at);
            case MAKE_REF -> variables.makeReference(at);
            case UNSET_CV -> variables.unset(at);
            case BIND_GLOBAL -> variables.bindGlobal(at);
            case BIND_STATIC, BIND_INIT_STATIC_OR_JMP -> variables.bindStatic(at);
            case BIND_LEXICAL -> variables.capture(at);
            case FETCH_R, FETCH_IS, FETCH_W, FETCH_RW, FETCH_UNSET, UNSET_VAR -> variables.byName(at);
            case FETCH_DIM_R, FETCH_DIM_IS, FETCH_LIST_R -> reads.read(at);
            case COUNT -> reads.count(at);
            case INIT_ARRAY, ADD_ARRAY_ELEMENT, ADD_ARRAY_UNPACK -> reads.build(at);
            case ASSIGN_DIM -> writes.assign(at);
            case ASSIGN_DIM_OP -> writes.update(at);
            case FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_UNSET, FETCH_LIST_W -> writes.fetchPlace(at);
            case UNSET_DIM -> writes.unset(at);
            default -> dispatchMember(at);
        }
    }

    private void dispatchMember(Instruction at) {
        switch (at.opcode) {
            case FETCH_OBJ_R, FETCH_OBJ_IS -> properties.read(at);
            case ASSIGN_OBJ -> properties.assign(at);
            case ASSIGN_OBJ_OP, PRE_INC_OBJ, PRE_DEC_OBJ, POST_INC_OBJ, POST_DEC_OBJ -> properties.update(at);
            case FETCH_OBJ_W, FETCH_OBJ_RW, FETCH_OBJ_UNSET -> properties.fetchPlace(at);
            case ASSIGN_OBJ_REF -> properties.assignReference(at);
            case UNSET_OBJ -> properties.unset(at);
            case FETCH_CONSTANT -> statics.constant(at);
            case FETCH_CLASS_CONSTANT -> statics.classConstant(at);
            case FETCH_CLASS -> statics.fetchClass(at);
            case FETCH_CLASS_NAME, GET_CLASS, GET_CALLED_CLASS -> statics.className(at);
            case FETCH_STATIC_PROP_R, FETCH_STATIC_PROP_IS -> statics.read(at);
            case FETCH_STATIC_PROP_W, FETCH_STATIC_PROP_RW, FETCH_STATIC_PROP_UNSET -> statics.fetchPlace(at);
            case ASSIGN_STATIC_PROP -> statics.assign(at);
            case ASSIGN_STATIC_PROP_OP, PRE_INC_STATIC_PROP, PRE_DEC_STATIC_PROP -> statics.update(at);
            case POST_INC_STATIC_PROP, POST_DEC_STATIC_PROP -> statics.update(at);
            case ASSIGN_STATIC_PROP_REF -> statics.assignReference(at);
            case UNSET_STATIC_PROP -> statics.unset(at);
            default -> dispatchControl(at);
        }
    }

    private void dispatchControl(Instruction at) {
        switch (at.opcode) {
            case JMP -> code.jump(context.labelOf(at.target));
            case JMPZ, JMPNZ, JMPZ_EX, JMPNZ_EX -> control.jumpOnTruth(at);
            case JMP_SET, COALESCE -> control.keepIfSet(at);
            case JMP_NULL -> control.jumpIfNull(at);
            case ASSERT_CHECK -> control.skipAssertion(at);
            case SWITCH_LONG, SWITCH_STRING, MATCH -> control.jumpTable(at);
            case FE_RESET_R, FE_RESET_RW -> control.startLoop(at);
            case FE_FETCH_R -> control.nextByValue(at);
            case FE_FETCH_RW -> control.nextByReference(at);
            case CHECK_FUNC_ARG -> arguments.jumpIfByReference(at, context.labelOf(at.target));
            case RECV, RECV_INIT -> function.receive(at);
            case RECV_VARIADIC -> function.receiveRest(at);
            case VERIFY_RETURN_TYPE -> function.verifyResult(at);
            case VERIFY_NEVER_TYPE -> function.verifyNever();
            case RETURN, GENERATOR_RETURN -> function.returnValue(at);
            case RETURN_BY_REF -> function.returnReference(at);
            case GENERATOR_CREATE -> function.createGenerator(at);
            case YIELD, YIELD_FROM -> function.yieldValue(at, exceptions);
            case THROW, MATCH_ERROR -> exceptions.throwValue(at);
            case CATCH -> exceptions.catchClause(at);
            case FAST_CALL -> exceptions.callFinally(at);
            case FAST_RET -> exceptions.leaveFinally(at);
            case DISCARD_EXCEPTION -> exceptions.discardPending(at);
            default -> statements.emit(at);
        }
    }
}
