package org.jumbophp.runtime.regex;

/** A pattern that does not compile. */
public final class RegexSyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RegexSyntaxException(String problem, int offset) {
        super(problem + " at offset " + offset, null, false, false);
    }
}
