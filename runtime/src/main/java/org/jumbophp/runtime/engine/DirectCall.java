package org.jumbophp.runtime.engine;

/**
 * The static Java method of a pure built-in. Given arguments of exactly its types it needs no frame. It borrows them,
 * and its result is new or borrowed.
 *
 * @param owner the internal name of its class
 */
public record DirectCall(String owner, String name, String descriptor) {}
