package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.objectweb.asm.Label;

/**
 * Drops the temporaries that an exception abandons in PHP's order: the failed instruction's operands, the arguments of unfinished calls from
 * the innermost, then the rest from the oldest. That takes a handler for each order, so only a file that declares a destructor has them.
 * Elsewhere the shared handlers drop the same temporaries by slot.
 */
final class UnwindOrder extends Emitter {
    private final boolean matters;
    private final Map<Route, Label> handlers = new LinkedHashMap<>();

    private record Route(List<Slot> dropped, Label next) {}

    UnwindOrder(MethodContext context) {
        super(context);
        matters = !body.unit.methodsNamed("__destruct").isEmpty();
    }

    /** A handler that drops what is live at the instruction and goes on to the given one, or just that one if order cannot matter. */
    Label before(Label next, Instruction at) {
        List<Temporary> live = matters && !at.has(Op.ON_EXIT) ? abandonedAt(at) : List.of();
        if (live.size() < 2) {
            return next;
        }
        List<Temporary> first = operandsOf(at);
        TreeMap<Integer, Call> unfinished = new TreeMap<>();
        for (Temporary temporary : live) {
            if (temporary.consumer != null && temporary.consumer.has(Opcode.Effect.CLOSES_CALL)) {
                unfinished.put(temporary.consumer.index, temporary.consumer.call);
            }
        }
        for (Call call : unfinished.values()) {
            first.addAll(call.arguments);
            first.add(call.self);
        }
        first.retainAll(live);
        first.addAll(live);
        Set<Slot> slots = new LinkedHashSet<>();
        for (Temporary temporary : first) {
            slots.add(context.storage.temporary(temporary));
        }
        Route route = new Route(List.copyOf(slots), next);
        handlers.putIfAbsent(route, new Label());
        return handlers.get(route);
    }

    /** Oldest first. What a {@code try} statement keeps for itself is left to its handlers. */
    private List<Temporary> abandonedAt(Instruction at) {
        int tryStart = 0;
        for (Body.Region region : body.regions) {
            tryStart = region.covers(at.index) ? region.tryStart().index : tryStart;
        }
        List<Temporary> live = new ArrayList<>();
        for (Temporary temporary : context.storage.owned) {
            boolean isState = temporary == body.caught
                    || (temporary.consumer != null && temporary.consumer.opcode == Opcode.FAST_RET);
            if (!isState && temporary.start >= tryStart && temporary.start < at.index && temporary.end >= at.index) {
                live.add(temporary);
            }
        }
        return live;
    }

    private List<Temporary> operandsOf(Instruction at) {
        boolean fetches = at.opcode == Opcode.FETCH_DIM_R || at.opcode == Opcode.FETCH_OBJ_R || !at.data.isUnused();
        List<Temporary> used = new ArrayList<>();
        for (Operand operand : fetches ? List.of(at.data, at.op2, at.op1) : at.inputs()) {
            if (operand.isTemporary() && !(operand == at.op1 && at.has(Opcode.Effect.KEEPS_OP1))) {
                used.add(body.temporary(operand));
            }
        }
        return used;
    }

    void writeHandlers(ExceptionEmitter exceptions) {
        for (Map.Entry<Route, Label> handler : handlers.entrySet()) {
            exceptions.markHandler(handler.getValue());
            for (Slot slot : handler.getKey().dropped) {
                slot.load(code);
                code.op(ACONST_NULL);
                slot.store(code);
                code.call(Entry.COUNTS_DROP_OF_ONE);
            }
            code.jump(exceptions.inside(handler.getKey().next));
        }
    }
}
