package org.jumbophp.compiler.syntax.ast;

import java.util.List;

/** A declared type, as written. */
public sealed interface Type extends Node {
    /** A class or a built-in type. The keywords {@code array}, {@code callable} and {@code static} are plain names. */
    record Named(int line, Name name) implements Type {}

    /** {@code ?A}. */
    record OrNull(int line, Type type) implements Type {}

    /** {@code A|B}. */
    record Union(int line, List<Type> members) implements Type {}

    /** {@code A&B}. */
    record Intersection(int line, List<Type> members) implements Type {}
}
