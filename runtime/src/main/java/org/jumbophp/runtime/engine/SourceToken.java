package org.jumbophp.runtime.engine;

/** A token as a span of its source. The id is the value of its {@code T_*} constant, or its character. */
public record SourceToken(int id, int start, int end, int line) {}
