package org.jumbophp.compiler.packaging;

import org.jumbophp.runtime.declaration.CompileFailure;

/** A build that cannot go on. The message is for the user, and holds one byte per char. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public BuildFailure(String message) {
        super(message);
    }

    /** Worded as PHP words it. */
    public static BuildFailure of(CompileFailure failure, String path) {
        String kind = failure.kind() == CompileFailure.Kind.PARSE_ERROR ? "Parse error" : "Fatal error";
        return new BuildFailure(kind + ": " + failure.getMessage() + " in " + path + " on line " + failure.line());
    }
}
