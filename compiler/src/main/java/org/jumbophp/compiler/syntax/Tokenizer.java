package org.jumbophp.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jumbophp.runtime.engine.SourceToken;

/** Lists a source's tokens as {@code token_get_all} shows them. */
public final class Tokenizer {
    private static final Set<TokenKind> IGNORED =
            EnumSet.of(TokenKind.WHITESPACE, TokenKind.OPEN_TAG, TokenKind.COMMENT, TokenKind.DOC_COMMENT);

    private Tokenizer() {}

    public static List<SourceToken> tokenize(byte[] source, boolean shortOpenTags, boolean parse) {
        Lexer lexer = new Lexer(source, shortOpenTags, false, false);
        List<Token> read = new ArrayList<>();
        if (parse) {
            SourceParser.parse(lexer, read);
        } else {
            scan(lexer, read);
        }
        List<SourceToken> tokens = new ArrayList<>(read.size() + 1);
        int end = 0;
        for (Token token : read) {
            tokens.add(new SourceToken(token.kind.id(), token.start, token.end, token.line));
            end = token.end;
        }
        if (end < source.length) {
            tokens.add(new SourceToken(TokenKind.INLINE_HTML.id(), end, source.length, lexer.line()));
        }
        return tokens;
    }

    /** Stops three tokens after {@code __halt_compiler}, since the rest is data. */
    private static void scan(Lexer lexer, List<Token> read) {
        int beforeHalt = -1;
        while (beforeHalt != 0) {
            Token token = lexer.next();
            if (token.kind == TokenKind.EOF) {
                return;
            }
            read.add(token);
            if (beforeHalt > 0 && !IGNORED.contains(token.kind)) {
                beforeHalt--;
            } else if (token.kind == TokenKind.HALT_COMPILER) {
                beforeHalt = "();".length();
            }
        }
    }
}
