package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Kernels;
import org.jumbophp.compiler.analysis.Representation;
import org.objectweb.asm.Label;

/** What the emitters of one JVM method share. */
final class MethodContext {
    static final int ACTIVATION_LOCAL = 1;

    final Body body;
    final Bytecode code;
    final ConstantPool pool;
    final Storage storage;
    final Values values;
    final Operands operands;
    final Piece piece;
    /** Null unless the function is resumable. */
    final @Nullable HeapPlan heap;

    /** Where a RETURN goes, with its value in {@link #resultSlot}. */
    final Label exit = new Label();

    final Slot.InLocal resultSlot;

    /** Where to go on for each value of the Activation's {@code resumeAt}. */
    final TreeMap<Integer, Label> resumePoints = new TreeMap<>();
    /** Jumps to instructions in other pieces. */
    final TreeMap<Integer, Label> departures = new TreeMap<>();

    private final Map<Instruction, Label> labels = new IdentityHashMap<>();

    MethodContext(Body body, Bytecode code, ConstantPool pool, Piece piece, @Nullable HeapPlan heap, int firstLocal) {
        this.body = body;
        this.code = code;
        this.pool = pool;
        this.piece = piece;
        this.heap = heap;
        storage = new Storage(body, heap, firstLocal);
        values = new Values(code, pool);
        operands = new Operands(body, code, values, storage, heap != null);
        Representation result = body.isKernel
                ? Kernels.representationOf(body.declaration.returnType())
                : body.unit.signature(body.declaration).result();
        resultSlot = storage.newLocal(heap != null ? Representation.OBJECT : result);
    }

    Label labelOf(Instruction target) {
        if (!piece.contains(target.index)) {
            departures.putIfAbsent(target.index, new Label());
            return departures.get(target.index);
        }
        labels.putIfAbsent(target, new Label());
        return labels.get(target);
    }

    void pushActivation() {
        code.local(ALOAD, ACTIVATION_LOCAL);
    }

    /** Leaves a piece, to go on at the position on the stack. */
    void leavePiece(int status) {
        pushActivation();
        code.op(SWAP);
        code.put(Entry.ACTIVATION_RESUME_AT);
        code.pushInt(status);
        code.op(IRETURN);
    }
}
