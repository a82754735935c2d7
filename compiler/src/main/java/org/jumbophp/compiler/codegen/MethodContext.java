package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Kernels;
import org.jumbophp.compiler.analysis.KnownField;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.runtime.engine.JvmNames;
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

    /** {@code $this} as its class's layout, or null if it has another. Null here where no field is used. */
    Slot.@Nullable InLocal typedThis;

    /** Null except in a leaf's copy. */
    @Nullable
    LaterStores laterStores;

    /** Where to go on for each value of the Activation's {@code resumeAt}. */
    final TreeMap<Integer, Label> resumePoints = new TreeMap<>();
    /** Jumps to instructions in other pieces. */
    final TreeMap<Integer, Label> departures = new TreeMap<>();

    /** Where the second copy of a tight loop takes over an instruction from the first. */
    final Map<Instruction, Label> takeovers = new IdentityHashMap<>();

    /** The first copy's labels, while it is being written. */
    final Map<Instruction, Label> tightLabels = new IdentityHashMap<>();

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

    /** Comes before a slow path that has had no effects yet. In a tight loop's first copy, it leaves for the second. */
    void leaveTightLoop(Instruction at) {
        if (!tightLabels.isEmpty() && code.isReachable()) {
            takeovers.putIfAbsent(at, new Label());
            code.jump(takeovers.get(at));
        }
    }

    Label labelOf(Instruction target) {
        if (tightLabels.containsKey(target)) {
            return tightLabels.get(target);
        }
        if (!piece.contains(target.index)) {
            departures.putIfAbsent(target.index, new Label());
            return departures.get(target.index);
        }
        labels.putIfAbsent(target, new Label());
        return labels.get(target);
    }

    /** Gives the temporaries and {@link #typedThis} their JVM locals and first values. */
    void initializeLocals() {
        storage.allocateTemporaries(piece);
        for (Slot.InLocal slot : storage.temporaryLocals) {
            slot.initialize(code, false);
        }
        if (usesOwnFields()) {
            typedThis = storage.newLocal(Representation.OBJECT);
            typedThis.javaType = Emitter.internalName(JvmNames.layoutClass(body.fixedClass()));
            typedThis.initialize(code, false);
            Label other = new Label();
            code.pushSelf();
            code.visitor.visitTypeInsn(INSTANCEOF, typedThis.javaType);
            code.jump(IFEQ, other);
            code.pushSelf();
            typedThis.store(code);
            code.mark(other);
        }
    }

    private boolean usesOwnFields() {
        for (Instruction at : body.isInstanceMethod()
                ? body.instructions.subList(piece.start(), piece.end())
                : List.<Instruction>of()) {
            if (at.op1.isUnused() && Opcodes.accessesProperty(at.opcode)) {
                for (KnownField field : KnownField.guess(body, at)) {
                    if (field.owner() == body.fixedClass()) {
                        return true;
                    }
                }
            }
        }
        return false;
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
