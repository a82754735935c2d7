package org.jumbophp.compiler.lowering;

import org.jumbophp.compiler.opcode.Opcode;

/** What a place is fetched for, with the opcode for each kind of place. */
enum FetchMode {
    READ(Opcode.FETCH_R, Opcode.FETCH_DIM_R, Opcode.FETCH_OBJ_R, Opcode.FETCH_STATIC_PROP_R),
    WRITE(Opcode.FETCH_W, Opcode.FETCH_DIM_W, Opcode.FETCH_OBJ_W, Opcode.FETCH_STATIC_PROP_W),
    READ_WRITE(Opcode.FETCH_RW, Opcode.FETCH_DIM_RW, Opcode.FETCH_OBJ_RW, Opcode.FETCH_STATIC_PROP_RW),
    ISSET(Opcode.FETCH_IS, Opcode.FETCH_DIM_IS, Opcode.FETCH_OBJ_IS, Opcode.FETCH_STATIC_PROP_IS),
    UNSET(Opcode.FETCH_UNSET, Opcode.FETCH_DIM_UNSET, Opcode.FETCH_OBJ_UNSET, Opcode.FETCH_STATIC_PROP_UNSET),
    /** Read or write: the callee decides. */
    ARGUMENT(
            Opcode.FETCH_FUNC_ARG,
            Opcode.FETCH_DIM_FUNC_ARG,
            Opcode.FETCH_OBJ_FUNC_ARG,
            Opcode.FETCH_STATIC_PROP_FUNC_ARG);

    final Opcode variable;
    final Opcode dimension;
    final Opcode property;
    final Opcode staticProperty;

    FetchMode(Opcode variable, Opcode dimension, Opcode property, Opcode staticProperty) {
        this.variable = variable;
        this.dimension = dimension;
        this.property = property;
        this.staticProperty = staticProperty;
    }

    boolean onlyReads() {
        return this == READ || this == ISSET;
    }
}
