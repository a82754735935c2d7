package org.jumbophp.compiler.analysis;

import org.jspecify.annotations.Nullable;

/** How a value is held on the JVM. */
public enum Representation {
    LONG("J"),
    DOUBLE("D"),
    BOOLEAN("Z"),
    /** Any value, with numbers boxed. */
    OBJECT("Ljava/lang/Object;"),
    /** A Tagged pair: any value, with numbers unboxed. */
    PAIR("Ljava/lang/Object;J");

    public final String descriptor;

    Representation(String descriptor) {
        this.descriptor = descriptor;
    }

    /** The primitive that holds every value of a type, or null. */
    public static @Nullable Representation primitiveFor(int type) {
        if (type == Types.LONG) {
            return LONG;
        } else if (type == Types.DOUBLE) {
            return DOUBLE;
        }
        return type != 0 && Types.only(type, Types.BOOL) ? BOOLEAN : null;
    }

    public boolean isPrimitive() {
        return this != OBJECT && this != PAIR;
    }

    /** How many JVM locals it takes. */
    public int width() {
        return this == PAIR ? 3 : this == LONG || this == DOUBLE ? 2 : 1;
    }
}
