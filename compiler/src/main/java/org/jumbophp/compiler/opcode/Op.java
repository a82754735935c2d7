package org.jumbophp.compiler.opcode;

import org.jspecify.annotations.Nullable;

/**
 * One instruction. Operands are Zend's, and temporaries are never reused, with these conventions:
 *
 * <ul>
 *   <li>Every jump goes to {@link #target}, an op index, whichever operand Zend keeps it in. FAST_CALL's is the start
 *       of the finally block; a CATCH's is the next CATCH, or -1 for the last; a switch's is its default.
 *   <li>Names are CONST strings as resolved, in the case they were written in, with no leading backslash. No lowercase
 *       copy follows. INIT_NS_FCALL_BY_NAME holds the namespaced name.
 *   <li>SWITCH_LONG, SWITCH_STRING and MATCH have a CONST array of op indexes in op2. The keys of a string table, and
 *       of IN_ARRAY's, are never numeric strings; lowering uses comparisons or a call for those.
 *   <li>An op that calls, or that may be a call, is in INIT, SEND, DO form: there are no frameless opcodes.
 *   <li>DECLARE_FUNCTION and DECLARE_LAMBDA_FUNCTION have the function's index in the unit in op2's number. The
 *       DECLARE_*CLASS* ops have the class's index in {@link #extended}. Top-level functions have no op; every class
 *       has one, which does nothing when the class was declared as the unit loaded.
 *   <li>DECLARE_CONST and DECLARE_ATTRIBUTED_CONST have a ConstantDeclaration in {@link #detail}, and no OP_DATA.
 *       RECV_INIT takes its default from the parameter's declaration.
 *   <li>A constant expression that is not a literal is a function of its own (see Initializer), with ordinary ops.
 *   <li>ASSIGN_*_OP keep their binary {@link Opcode} in {@link #detail}.
 *   <li>BIND_STATIC, BIND_INIT_STATIC_OR_JMP and BIND_LEXICAL have the static variable's index in {@link #extended}.
 *   <li>CAST and TYPE_CHECK have a mask of TypeDeclaration bits in {@link #extended}; INIT_ARRAY has the size; calls'
 *       INIT ops the argument count; SEND_ARRAY never has a slice; TICKS has the interval.
 *   <li>FETCH_DIM_W and its kin say nothing of what they are for: the consumer of their result shows it.
 * </ul>
 */
public final class Op {
    /** INIT_ARRAY, ADD_ARRAY_ELEMENT, BIND_STATIC, BIND_LEXICAL: takes a reference. */
    public static final int BY_REFERENCE = 1;
    /** ISSET_ISEMPTY_*: {@code empty()}. JMP_NULL: the chain is inside {@code empty()}. */
    public static final int IS_EMPTY = 1 << 1;
    /** JMP_NULL: the chain is inside {@code isset()}. */
    public static final int IS_ISSET = 1 << 2;
    /** FETCH_*, UNSET_VAR, ISSET_ISEMPTY_VAR: the name is looked up among the globals. */
    public static final int GLOBAL = 1 << 3;
    /** ASSIGN_*REF, RETURN_BY_REF, YIELD: the operand is the result of a call. */
    public static final int RETURNS_FUNCTION = 1 << 4;
    /** RETURN_BY_REF: the operand is not a variable. */
    public static final int RETURNS_VALUE = 1 << 5;
    /** FETCH_CONSTANT: an unqualified name in a namespace, which falls back on the global one. */
    public static final int UNQUALIFIED = 1 << 6;
    /** BIND_LEXICAL, BIND_STATIC: an arrow function's capture. JMP_NULL: an undefined variable is not reported. */
    public static final int IMPLICIT = 1 << 7;
    /** IN_ARRAY: compares with {@code ===}. */
    public static final int STRICT = 1 << 8;
    /** FREE, FE_FREE: on the way out through {@code return}, {@code break} or {@code goto}; the loop's own follows. */
    public static final int ON_EXIT = 1 << 9;
    /** FETCH_W and kin: {@code global $$name}, whose name operand is used again by the next fetch. */
    public static final int GLOBAL_LOCK = 1 << 10;
    /** FETCH_CLASS: for {@code instanceof}, so the class is not loaded and may be missing. */
    public static final int NO_AUTOLOAD = 1 << 11;

    /** The values of {@link #extended} for INCLUDE_OR_EVAL. */
    public static final int EVAL = 1;

    public static final int INCLUDE = 2;
    public static final int INCLUDE_ONCE = 4;
    public static final int REQUIRE = 8;
    public static final int REQUIRE_ONCE = 16;

    public Opcode opcode;
    public Operand op1 = Operand.UNUSED;
    public Operand op2 = Operand.UNUSED;
    public Operand result = Operand.UNUSED;
    public int extended;
    public int flags;
    public int target = -1;
    public int line;
    public @Nullable Object detail;

    public Op(Opcode opcode, int line) {
        this.opcode = opcode;
        this.line = line;
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
