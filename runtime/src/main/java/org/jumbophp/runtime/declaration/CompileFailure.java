package org.jumbophp.runtime.declaration;

import java.util.List;

/** Source that cannot be compiled. The engine raises it as PHP does: a ParseError, a CompileError or a fatal error. */
public final class CompileFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** How PHP reports the failure. */
    public enum Kind {
        PARSE_ERROR,
        /** Thrown as a CompileError, which a program can catch. */
        COMPILE_ERROR,
        FATAL
    }

    private final Kind kind;
    private final int line;
    private final transient List<Diagnostic> earlier;

    public CompileFailure(Kind kind, String message, int line, List<Diagnostic> earlier) {
        super(message, null, false, false);
        this.kind = kind;
        this.line = line;
        this.earlier = earlier;
    }

    public Kind kind() {
        return kind;
    }

    public int line() {
        return line;
    }

    /** The warnings that came before the failure. */
    public List<Diagnostic> earlier() {
        return earlier;
    }
}
