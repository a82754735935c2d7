package org.jumbophp.compiler.codegen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Local;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.value.PhpString;
import org.objectweb.asm.Type;

/** Assigns a slot to each variable, and to each temporary of one piece. Temporaries that never overlap share locals. */
final class Storage {
    /** The temporaries that may hold a count while the piece runs. */
    final List<Temporary> owned = new ArrayList<>();
    /** The JVM locals that need a first value. */
    final List<Slot.InLocal> temporaryLocals = new ArrayList<>();

    private final Body body;
    private final @Nullable HeapPlan heap;
    private final @Nullable Slot[] variables;
    private final Map<Temporary, Slot> temporaries = new IdentityHashMap<>();
    private final List<Temporary> occupants = new ArrayList<>();
    private int nextLocal;

    Storage(Body body, @Nullable HeapPlan heap, int firstLocal) {
        this.body = body;
        this.heap = heap;
        variables = new Slot[body.locals.size()];
        nextLocal = firstLocal;
    }

    Slot.InLocal newLocal(Representation representation) {
        Slot.InLocal slot = new Slot.InLocal(representation, nextLocal);
        nextLocal += representation.width();
        return slot;
    }

    private Slot.InLocal newLocal(Representation representation, @Nullable String javaType) {
        Slot.InLocal slot = newLocal(representation);
        slot.javaType = javaType;
        return slot;
    }

    private static @Nullable String javaTypeOf(int type) {
        return type == Types.STRING ? Type.getInternalName(PhpString.class) : null;
    }

    private static @Nullable String javaTypeOf(Temporary temporary) {
        if (temporary.producer != null
                && (temporary.producer.opcode == Opcode.ROPE_INIT || temporary.producer.opcode == Opcode.ROPE_ADD)
                && temporary.type == Types.INTERNAL) {
            return Type.getInternalName(PhpString[].class);
        }
        return temporary.holdsCode ? Type.getInternalName(Code.class) : javaTypeOf(temporary.type);
    }

    int nextLocal() {
        return nextLocal;
    }

    /** Lets a variable live in the JVM parameter that it arrives in. */
    void adopt(int variable, Slot parameter) {
        variables[variable] = parameter;
    }

    Slot variable(int index) {
        if (variables[index] == null) {
            Local local = body.locals.get(index);
            // A split script keeps all its variables in the symbol table, where an exception cannot strand them.
            boolean inCell = heap == null ? local.inCell : body.hasSymbolTable;
            Representation held = inCell ? Representation.OBJECT : local.representation;
            Slot slot = heap == null ? newLocal(held, javaTypeOf(local.type)) : new Slot.OnHeap(held, index);
            variables[index] = inCell ? new Slot.InCell(slot) : slot;
        }
        return variables[index];
    }

    /** Fetches into JVM locals the variables that a piece of resumable code uses more than once, or in a loop. */
    void mirrorVariables(Piece piece, Bytecode code) {
        BitSet used = new BitSet();
        for (Instruction at :
                body.hasSymbolTable ? List.<Instruction>of() : body.instructions.subList(piece.start(), piece.end())) {
            for (Operand operand : List.of(at.op1, at.op2, at.data, at.result)) {
                int index = operand.isCv() ? operand.number() : -1;
                if (index >= 0 && variables[index] == null && (used.get(index) || at.loopDepth > 0 || isBare(index))) {
                    Slot.OnHeap home = new Slot.OnHeap(body.locals.get(index).representation, index);
                    Slot.Mirrored mirror = new Slot.Mirrored(
                            newLocal(isBare(index) ? body.locals.get(index).representation : home.representation),
                            home);
                    mirror.fetch(code);
                    variables[index] = mirror;
                } else if (index >= 0) {
                    used.set(index);
                }
            }
        }
    }

    /** A parameter keeps its tag, since backtraces show it. */
    private boolean isBare(int variable) {
        return body.locals.get(variable).representation.width() == 2
                && variable >= body.declaration.parameters().size();
    }

    Slot temporary(Temporary temporary) {
        return temporaries.get(temporary);
    }

    void allocateTemporaries(Piece piece) {
        TreeMap<Integer, List<Temporary>> byStart = new TreeMap<>();
        for (Temporary temporary : heap == null ? body.temporaries : heap.temporaries.get(piece.start())) {
            if (temporary.start < piece.end() && temporary.end >= piece.start()) {
                byStart.putIfAbsent(temporary.start, new ArrayList<>());
                byStart.get(temporary.start).add(temporary);
            }
        }
        for (List<Temporary> starting : byStart.values()) {
            for (Temporary temporary : starting) {
                Integer index = heap == null ? null : heap.indexes.get(temporary);
                temporaries.put(
                        temporary,
                        index != null ? new Slot.OnHeap(temporary.representation, index) : localFor(temporary));
                if (temporary.isOwned()) {
                    owned.add(temporary);
                }
            }
        }
    }

    private Slot localFor(Temporary temporary) {
        for (int i = 0; i < occupants.size(); i++) {
            Temporary occupant = occupants.get(i);
            if (occupant.end < temporary.start
                    && occupant.representation == temporary.representation
                    && occupant.isOwned() == temporary.isOwned()
                    && Objects.equals(javaTypeOf(occupant), javaTypeOf(temporary))) {
                occupants.set(i, temporary);
                return temporaryLocals.get(i);
            }
        }
        occupants.add(temporary);
        temporaryLocals.add(newLocal(temporary.representation, javaTypeOf(temporary)));
        return temporaryLocals.get(temporaryLocals.size() - 1);
    }
}
