package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Operand;

/** A construct that a jump cannot leave without cleaning up, or that {@code break} can target. */
final class Region {
    enum Kind {
        LOOP,
        FOREACH,
        SWITCH,
        /** The try and catch blocks of a statement that has a finally block. */
        PROTECTED,
        FINALLY
    }

    final @Nullable Region outer;
    final Kind kind;
    /** The iterator, the switch's subject, or the temporary that remembers where a finally block returns to. */
    final Operand held;
    /** The breaks of a loop or switch, or the FAST_CALL ops of a protected region. */
    final List<Op> exits = new ArrayList<>();

    final List<Op> continues = new ArrayList<>();

    Region(@Nullable Region outer, Kind kind, Operand held) {
        this.outer = outer;
        this.kind = kind;
        this.held = held;
    }

    boolean isBreakable() {
        return kind != Kind.PROTECTED && kind != Kind.FINALLY;
    }

    boolean contains(@Nullable Region inner) {
        Region region = inner;
        while (region != null && region != this) {
            region = region.outer;
        }
        return region != null;
    }
}
