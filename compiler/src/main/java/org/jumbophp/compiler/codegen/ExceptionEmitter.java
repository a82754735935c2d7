package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.L2I;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.engine.Unwind;
import org.objectweb.asm.Label;

/**
 * {@code throw}, {@code catch} and {@code finally}, and the JVM handlers that lead to them. A handler drops the
 * temporaries that the exception abandons, then goes to the statement's next block or to the handler around it.
 */
final class ExceptionEmitter extends Emitter {
    private final VariableEmitter variables;
    private final UnwindOrder order;
    private final Map<Integer, Label> handlers = new TreeMap<>();

    /** Reached with the Unwind on the stack when nothing in the function deals with it. */
    final Label uncaught = new Label();

    /** HotSpot's quick compiler gives up on a method that jumps to a handler, so jumps land just inside one. */
    private final Map<Label, Label> insides = new IdentityHashMap<>();

    /** Which part of a {@code try} statement an instruction is in. */
    private enum Part {
        BEFORE_CATCH,
        BEFORE_FINALLY,
        IN_FINALLY
    }

    ExceptionEmitter(MethodContext context, VariableEmitter variables) {
        super(context);
        this.variables = variables;
        order = new UnwindOrder(context);
    }

    void throwValue(Instruction at) {
        Value value = read1(at);
        code.storeLine();
        values.pushBoxed(value);
        if (at.opcode == Opcode.MATCH_ERROR) {
            code.pushFrame();
        }
        code.call(at.opcode == Opcode.MATCH_ERROR ? Entry.EXCEPTIONS_UNHANDLED_MATCH : Entry.EXCEPTIONS_TO_THROW);
        code.op(ATHROW);
    }

    void catchClause(Instruction at) {
        Slot caught = operands.slot(body.caught.operand());
        Label matched = new Label();
        caught.load(code);
        if (at.op1.isConstant()) {
            pool.pushClassSelector(code, text(at.op1));
        } else {
            pushClass(at.op1);
        }
        code.call(at.op1.isConstant() ? Entry.EXCEPTIONS_MATCHES : Entry.EXCEPTIONS_MATCHES_CLASS);
        if (at.target != null) {
            code.jump(IFEQ, context.labelOf(at.target));
        } else {
            code.jump(IFNE, matched);
            caught.load(code);
            code.cast(Unwind.class);
            code.op(ATHROW);
        }
        code.mark(matched);
        code.storeLine();
        caught.load(code);
        code.call(Entry.EXCEPTIONS_CAUGHT);
        if (at.result.isCv()) {
            variables.assign(at.result, at.dataType, Operand.UNUSED, values.spill(Types.OBJECT));
        } else {
            code.call(Entry.COUNTS_RELEASE);
        }
    }

    void callFinally(Instruction at) {
        // The slot may be shared with a temporary that left a scalar behind.
        operands.clear(at.result);
        code.pushLong(at.index + 1);
        operands.slot(at.result).storeBits(code);
        code.jump(context.labelOf(at.target));
    }

    void leaveFinally(Instruction at) {
        Slot state = operands.slot(at.op1);
        Label unwinding = new Label();
        TreeMap<Integer, Label> returns = new TreeMap<>();
        for (Instruction resumed : at.cases) {
            if (resumed.reachable) {
                returns.put(resumed.index, context.labelOf(resumed));
            }
        }
        state.loadBits(code);
        code.op(L2I);
        code.lookup(returns, unwinding);
        code.mark(unwinding);
        state.load(code);
        operands.clear(at.op1);
        code.call(Entry.EXCEPTIONS_RESUME);
        code.op(ATHROW);
    }

    /** For a {@code return} inside {@code finally}: drops the exception or the return value that was pending. */
    void discardPending(Instruction at) {
        for (Body.Region region : body.regions) {
            Instruction end = region.finallyEnd();
            for (int i = 0; end != null && end.op1.number() == at.op1.number() && i < end.cases.size(); i++) {
                operands.consume(body.instructions.get(end.cases.get(i).index - 1).op2);
            }
        }
        operands.consume(at.op1);
    }

    /**
     * For a generator that is destroyed at this yield: drops what the {@code finally} blocks that it is in have pending, and returns the handler
     * of the first one that it has yet to run.
     */
    @Nullable
    Label skipToFinally(Instruction at) {
        for (int i = body.regions.size() - 1; i >= 0; i--) {
            Body.Region region = body.regions.get(i);
            if (region.finallyStart() == null || !region.covers(at.index)) {
                continue;
            }
            if (at.index < region.finallyStart().index) {
                return handlerFor(region.finallyStart().index - 1, i + 1);
            }
            discardPending(region.finallyEnd());
        }
        return null;
    }

    /** The handler to cover an instruction with. */
    Label handlerAt(Instruction at, int index) {
        return order.before(handlerFor(index, body.regions.size()), at);
    }

    /** The handler for an instruction, among the first {@code regionCount} regions. */
    Label handlerFor(int index, int regionCount) {
        for (int i = regionCount - 1; i >= 0; i--) {
            Body.Region region = body.regions.get(i);
            if (region.covers(index)) {
                int key = -(i * Part.values().length + partOf(region, index).ordinal());
                handlers.putIfAbsent(key, new Label());
                return handlers.get(key);
            }
        }
        return uncaught;
    }

    private static Part partOf(Body.Region region, int index) {
        if (region.catchStart() != null && index < region.catchStart().index) {
            return Part.BEFORE_CATCH;
        }
        return index < region.finallyStart().index ? Part.BEFORE_FINALLY : Part.IN_FINALLY;
    }

    /** Writes the handlers, innermost first, since each may ask for one further out. */
    void writeHandlers() {
        order.writeHandlers(this);
        while (!handlers.isEmpty()) {
            int key = handlers.keySet().iterator().next();
            markHandler(handlers.remove(key));
            int regionIndex = -key / Part.values().length;
            Body.Region region = body.regions.get(regionIndex);
            switch (Part.values()[-key % Part.values().length]) {
                case BEFORE_CATCH -> {
                    dropAbandoned(region, region.catchStart());
                    operands.slot(body.caught.operand()).store(code);
                    code.jump(context.labelOf(region.catchStart()));
                }
                case BEFORE_FINALLY -> enterFinally(region, handlerFor(region.finallyEnd().index, regionIndex));
                case IN_FINALLY -> {
                    operands.slot(region.finallyEnd().op1).load(code);
                    operands.clear(region.finallyEnd().op1);
                    code.call(Entry.EXCEPTIONS_SUPERSEDE);
                    code.jump(inside(handlerFor(region.finallyEnd().index, regionIndex)));
                }
            }
        }
    }

    Label inside(Label handler) {
        insides.putIfAbsent(handler, new Label());
        return insides.get(handler);
    }

    /**
     * Handlers catch everything and test for an Unwind themselves. The JIT then needs one exception edge for each call and not
     * two, and it leaves out a handler whose test has never run.
     */
    void markHandler(Label handler) {
        code.markHandler(handler);
        Label unwinding = new Label();
        code.op(DUP);
        code.instanceOf(Unwind.class);
        code.jump(IFNE, unwinding);
        code.op(ATHROW);
        code.mark(unwinding);
        code.cast(Unwind.class);
        code.markHandler(inside(handler));
    }

    private void enterFinally(Body.Region region, Label outer) {
        Slot state = operands.slot(region.finallyEnd().op1);
        dropAbandoned(region, region.finallyStart());
        code.op(DUP);
        code.call(Entry.EXCEPTIONS_RUNS_FINALLY);
        code.jump(IFEQ, inside(outer));
        code.call(Entry.EXCEPTIONS_SUSPEND);
        state.store(code);
        code.pushLong(-1);
        state.storeBits(code);
        code.jump(context.labelOf(region.finallyStart()));
    }

    /** Drops the temporaries that did not exist before the {@code try}. The Unwind stays on the stack. */
    private void dropAbandoned(Body.Region region, Instruction destination) {
        Set<Slot> kept = new HashSet<>();
        for (Temporary temporary : context.storage.owned) {
            boolean isOuterState = temporary.start == region.tryStart().index
                    && temporary.producer != null
                    && temporary.producer.opcode == Opcode.FAST_CALL;
            if ((temporary.start < region.tryStart().index || isOuterState) && temporary.end >= destination.index) {
                kept.add(context.storage.temporary(temporary));
            }
        }
        for (Temporary temporary : context.storage.owned) {
            Slot slot = context.storage.temporary(temporary);
            if (temporary.end >= region.tryStart().index && kept.add(slot)) {
                slot.load(code);
                operands.clear(temporary.operand());
                code.call(Entry.COUNTS_DROP_OF_ONE);
            }
        }
        code.pushFrame();
        code.call(Entry.EXCEPTIONS_SETTLE);
    }

    /** Drops every temporary in a JVM local. The Unwind stays on the stack. */
    void dropLocalTemporaries() {
        Set<Slot> dropped = new HashSet<>();
        for (Temporary temporary : context.storage.owned) {
            Slot slot = context.storage.temporary(temporary);
            if (slot instanceof Slot.InLocal && dropped.add(slot)) {
                slot.load(code);
                code.call(Entry.COUNTS_DROP_OF_ONE);
            }
        }
    }
}
