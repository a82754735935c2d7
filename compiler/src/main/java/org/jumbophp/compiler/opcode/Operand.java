package org.jumbophp.compiler.opcode;

import org.jspecify.annotations.Nullable;

/**
 * One operand of an op.
 *
 * @param number the variable's index for a CV, and the temporary's for a TMP or VAR (they share one numbering, from
 *     0). For UNUSED it is Zend's {@code num}: an argument's position from 1, a {@code CLASS_*} fetch kind, or an index
 * @param value a CONST's value: null, Boolean, Long, Double, PhpString or PhpArray
 */
public record Operand(Kind kind, int number, @Nullable Object value) {
    public static final Operand UNUSED = unused(0);

    public static final int CLASS_SELF = 1;
    public static final int CLASS_PARENT = 2;
    public static final int CLASS_STATIC = 3;

    /** Zend's operand kinds. */
    public enum Kind {
        UNUSED,
        CONST,
        TMP,
        VAR,
        CV
    }

    public static Operand unused(int number) {
        return new Operand(Kind.UNUSED, number, null);
    }

    public static Operand constant(@Nullable Object value) {
        return new Operand(Kind.CONST, 0, value);
    }

    public static Operand tmp(int number) {
        return new Operand(Kind.TMP, number, null);
    }

    public static Operand var(int number) {
        return new Operand(Kind.VAR, number, null);
    }

    public static Operand cv(int number) {
        return new Operand(Kind.CV, number, null);
    }

    public boolean isUnused() {
        return kind == Kind.UNUSED;
    }

    public boolean isConstant() {
        return kind == Kind.CONST;
    }

    public boolean isCv() {
        return kind == Kind.CV;
    }

    public boolean isTemporary() {
        return kind == Kind.TMP || kind == Kind.VAR;
    }
}
