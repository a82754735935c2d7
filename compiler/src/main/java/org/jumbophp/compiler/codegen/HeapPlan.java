package org.jumbophp.compiler.codegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.opcode.Opcode;

/**
 * For resumable code: which temporaries must outlive a JVM method and where the Activation keeps them, and at which
 * instructions a piece can be entered.
 */
final class HeapPlan {
    /** A switch with more cases goes through the Activation, so that its size does not count against a piece. */
    static final int MAX_INLINE_CASES = 200;

    final Map<Temporary, Integer> indexes = new IdentityHashMap<>();
    final BitSet entries = new BitSet();
    /** By the start of a piece, the temporaries that are live in it. */
    final TreeMap<Integer, List<Temporary>> temporaries = new TreeMap<>();

    final int ownedCount;
    final int slotCount;

    HeapPlan(Body body, List<Piece> pieces) {
        BitSet breaks = new BitSet();
        for (Piece piece : pieces) {
            entries.set(piece.start());
            temporaries.put(piece.start(), new ArrayList<>());
            breaks.set(piece.start());
            for (Instruction instruction : body.instructions.subList(piece.start(), piece.end())) {
                noteExits(instruction, piece, breaks);
            }
        }
        for (Body.Region region : body.regions) {
            for (Instruction handler : Arrays.asList(region.catchStart(), region.finallyStart())) {
                if (handler != null && pieces.size() > 1) {
                    entries.set(handler.index);
                }
            }
        }
        for (Temporary temporary : body.temporaries) {
            if (temporary.start <= temporary.end) {
                for (List<Temporary> inPiece : temporaries
                        .subMap(temporaries.floorKey(temporary.start), temporary.end + 1)
                        .values()) {
                    inPiece.add(temporary);
                }
            }
        }
        ownedCount = allocate(body, breaks, true, body.locals.size());
        slotCount = allocate(body, breaks, false, ownedCount);
    }

    /** A break at an index lies between that instruction and the one before. */
    private void noteExits(Instruction instruction, Piece piece, BitSet breaks) {
        if (suspends(instruction.opcode)) {
            breaks.set(instruction.index + 1);
        }
        if (instruction.target != null && !piece.contains(instruction.target.index)) {
            entries.set(instruction.target.index);
        }
        for (Instruction target : instruction.cases) {
            if (!piece.contains(target.index) || instruction.cases.size() > MAX_INLINE_CASES) {
                entries.set(target.index);
                breaks.set(target.index);
            }
        }
    }

    static boolean suspends(Opcode opcode) {
        return opcode == Opcode.YIELD || opcode == Opcode.YIELD_FROM || opcode == Opcode.GENERATOR_CREATE;
    }

    private int allocate(Body body, BitSet breaks, boolean owned, int first) {
        int next = first;
        for (Temporary temporary : body.temporaries) {
            int nextBreak = temporary.end < 0 ? -1 : breaks.nextSetBit(temporary.start + 1);
            if (temporary.isOwned() == owned && nextBreak >= 0 && nextBreak <= temporary.end) {
                indexes.put(temporary, next++);
            }
        }
        return next;
    }
}
