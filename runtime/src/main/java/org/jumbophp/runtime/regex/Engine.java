package org.jumbophp.runtime.regex;

/** Runs a program. */
abstract class Engine {
    /** Whether the pattern matches from a position. A failure leaves the stack empty. */
    abstract boolean attempt(Machine machine, int start);
}
