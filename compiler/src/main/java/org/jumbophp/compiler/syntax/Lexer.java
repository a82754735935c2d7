package org.jumbophp.compiler.syntax;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Splits source into PHP's tokens, whitespace and comments included. It accepts anything; the parser finds the errors. */
public final class Lexer {
    private final GeneratedLexer scanner = new GeneratedLexer(null);
    private final String source;
    private int line = 1;

    /**
     * Starts on a file's contents, or on the code of an {@code eval}.
     *
     * @param skipsShebang whether a first line that starts with {@code #!} is no part of the output
     */
    public Lexer(byte[] bytes, boolean shortOpenTags, boolean startsInScript, boolean skipsShebang) {
        source = new String(bytes, StandardCharsets.ISO_8859_1);
        int start = 0;
        if (skipsShebang && source.startsWith("#!")) {
            while (start < source.length() && line == 1) {
                line += endsLine(source, start++) ? 1 : 0;
            }
        }
        scanner.open(source, start, shortOpenTags);
        scanner.yybegin(startsInScript ? GeneratedLexer.SCRIPT : GeneratedLexer.YYINITIAL);
    }

    /** A line ends in LF, CRLF or CR. */
    static boolean endsLine(String text, int index) {
        char c = text.charAt(index);
        return c == '\n' || (c == '\r' && !text.startsWith("\n", index + 1));
    }

    public Token next() {
        TokenKind kind;
        try {
            kind = scanner.scan();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        int start = kind == TokenKind.EOF ? source.length() : scanner.start();
        Token token = new Token(kind, source, start, kind == TokenKind.EOF ? start : scanner.end(), line);
        for (int i = token.start; i < token.end; i++) {
            if (source.charAt(i) <= '\r' && endsLine(source, i)) {
                line++;
            }
        }
        return token;
    }

    /** The line that the last token ended on. */
    public int line() {
        return line;
    }
}
