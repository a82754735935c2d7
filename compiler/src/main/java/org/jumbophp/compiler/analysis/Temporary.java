package org.jumbophp.compiler.analysis;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Operand;

/** What is known of one TMP or VAR. */
public final class Temporary {
    public final int number;
    public int type;
    public Representation representation = Representation.OBJECT;

    /** The first instruction that sets it, and the last that reads it. */
    public @Nullable Instruction producer;

    public @Nullable Instruction consumer;
    /** The range of instruction indexes over which its storage is reserved. */
    public int start = Integer.MAX_VALUE;

    public int end = -1;
    public int definitions;
    /** Whether it may hold an int that is not small; see Magnitudes. */
    boolean mayBeLarge;

    /** Whether it holds the Code of a pending call. */
    public boolean holdsCode;

    /** Whether a {@code list()} takes references to its elements. */
    public boolean destructuredByReference;

    /** Whether something else keeps its value alive, so that it holds no count. */
    public boolean borrowed;
    /** For a fetched value that is borrowed on the fast path: what holds the count after a slow one. */
    public @Nullable Temporary keeper;

    Temporary(int number) {
        this.number = number;
    }

    public Operand operand() {
        return Operand.tmp(number);
    }

    /** Whether it may hold a count. Such storage is null whenever it holds none, so unwinding can drop it blindly. */
    public boolean isOwned() {
        return !borrowed && Types.may(type, Types.COUNTED);
    }

    void cover(int index) {
        start = Math.min(start, index);
        end = Math.max(end, index);
    }
}
