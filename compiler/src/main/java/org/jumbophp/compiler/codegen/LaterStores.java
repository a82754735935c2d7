package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.KnownField;
import org.jumbophp.compiler.analysis.Leaves;

/** The stores to {@code $this} that a leaf's copy has found to be possible, and makes once it can no longer give up. */
final class LaterStores extends Emitter {
    private final Map<Instruction, Slot.InLocal> slots = new IdentityHashMap<>();
    private final List<Store> pending = new ArrayList<>();

    /** The parameters that still hold the caller's argument, by variable. */
    private final Map<Integer, Slot> arguments = new HashMap<>();

    private record Store(Instruction at, FieldAccess access, Value value) {}

    LaterStores(MethodContext context, List<Value> parameters) {
        super(context);
        for (int i = 0; i < parameters.size(); i++) {
            if (!body.locals.get(i).isWritten) {
                arguments.put(i, parameters.get(i).slot());
            }
        }
        for (Instruction at : body.instructions) {
            if (Leaves.isStore(at.opcode) && Leaves.isSupported(body, at)) {
                Slot.InLocal slot = context.storage.newLocal(
                        FieldAccess.representationOf(KnownField.guess(body, at).get(0)));
                slot.initialize(code, false);
                slots.put(at, slot);
            }
        }
    }

    int size() {
        return slots.size();
    }

    void add(Instruction at, FieldAccess access, Value value) {
        values.copy(value, slots.get(at));
        pending.add(new Store(at, access, Value.of(slots.get(at), value.type())));
    }

    /** Every count is taken before any is given up, since that may start the cycle collector. */
    void write(Value result) {
        code.counts = true;
        values.retain(result);
        for (Store store : pending) {
            Slot argument = store.value.mayBeCounted() && store.at.data.isCv()
                    ? arguments.remove(store.at.data.number())
                    : null;
            if (argument != null) {
                // The caller's count moves to the field.
                code.op(ACONST_NULL);
                argument.store(code);
            } else {
                values.retain(store.value);
            }
        }
        for (Store store : pending) {
            store.access.store(store.value, Values.Release.DROP);
        }
        code.counts = false;
        pending.clear();
    }
}
