package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IRETURN;

import java.util.Map;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.runtime.engine.Activation;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.ResumableCode;
import org.jumbophp.runtime.engine.Unwind;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Writes one piece of resumable code, as the static method {@code int run(Frame, Activation)}. */
final class PieceWriter extends Emitter {
    static final String DESCRIPTOR =
            "(" + Type.getDescriptor(Frame.class) + Type.getDescriptor(Activation.class) + ")I";

    private static final int SELF_LOCAL = 2;

    PieceWriter(Body body, ConstantPool pool, Piece piece, HeapPlan heap) {
        super(new MethodContext(
                body,
                pool.method(ACC_PUBLIC | ACC_STATIC, "run", DESCRIPTOR),
                pool,
                piece,
                heap,
                Slot.OnHeap.BITS_LOCAL + 1));
        code.frameLocal = 0;
        code.selfLocal = SELF_LOCAL;
    }

    /** Returns the method's size. */
    int write() {
        code.pushFrame();
        code.get(Entry.FRAME_SELF);
        code.local(ASTORE, SELF_LOCAL);
        context.pushActivation();
        code.get(Entry.ACTIVATION_VALUES);
        code.local(ASTORE, Slot.OnHeap.VALUES_LOCAL);
        context.pushActivation();
        code.get(Entry.ACTIVATION_BITS);
        code.local(ASTORE, Slot.OnHeap.BITS_LOCAL);
        context.storage.mirrorVariables(context.piece, code);
        context.initializeLocals();
        Label nowhere = new Label();
        dispatch(nowhere);
        InstructionEmitter instructions = new InstructionEmitter(context);
        instructions.writePiece();
        writeExits();
        instructions.exceptions.markHandler(instructions.exceptions.uncaught);
        instructions.exceptions.dropLocalTemporaries();
        code.cast(Unwind.class);
        code.op(ATHROW);
        code.markEntry(nowhere);
        code.op(ACONST_NULL);
        code.op(ATHROW);
        return code.end();
    }

    private void dispatch(Label nowhere) {
        for (Instruction at : body.instructions.subList(context.piece.start(), context.piece.end())) {
            if (at.reachable && context.heap.entries.get(at.index)) {
                context.resumePoints.put(at.index, context.labelOf(at));
            }
            if (at.reachable && HeapPlan.suspends(at.opcode)) {
                context.resumePoints.put(~at.index, new Label());
            }
        }
        context.pushActivation();
        code.get(Entry.ACTIVATION_RESUME_AT);
        code.lookup(context.resumePoints, nowhere);
    }

    private void writeExits() {
        for (Map.Entry<Integer, Label> departure : context.departures.entrySet()) {
            code.markEntry(departure.getValue());
            code.pushInt(departure.getKey());
            context.leavePiece(ResumableCode.CONTINUE);
        }
        if (code.mark(context.exit)) {
            context.pushActivation();
            context.resultSlot.load(code);
            code.put(Entry.ACTIVATION_RESULT);
            code.pushInt(ResumableCode.RETURNED);
            code.op(IRETURN);
        }
    }
}
