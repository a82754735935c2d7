package org.jumbophp.compiler.syntax;

import org.jspecify.annotations.Nullable;

/** One token, as a span of the source. */
public final class Token {
    /** The parser turns a keyword that it takes as a name into STRING. */
    public TokenKind kind;

    public final int start;
    public final int end;
    /** The line on which it starts. */
    public final int line;

    /** The doc comment that a declaration here would get. */
    @Nullable
    String docComment;

    private final String source;

    Token(TokenKind kind, String source, int start, int end, int line) {
        this.kind = kind;
        this.source = source;
        this.start = start;
        this.end = end;
        this.line = line;
    }

    public String text() {
        return source.substring(start, end);
    }

    String variableName() {
        return source.substring(start + 1, end);
    }
}
