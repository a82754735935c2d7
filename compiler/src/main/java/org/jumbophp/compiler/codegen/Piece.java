package org.jumbophp.compiler.codegen;

/** The instructions from {@code start} up to {@code end} that one JVM method holds. */
record Piece(int start, int end) {
    boolean contains(int index) {
        return index >= start && index < end;
    }
}
