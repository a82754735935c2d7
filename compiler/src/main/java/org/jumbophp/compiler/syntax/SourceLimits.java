package org.jumbophp.compiler.syntax;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.CompileFailure;

/** Refuses source that is too large or too deep to compile in reasonable time and space. Each limit is past what PHP takes by default. */
final class SourceLimits {
    private static final int MAX_TOKENS = 10_000_000;
    private static final int MAX_BRACKETS = 10_000;
    /** PHP's own parser stops at half of this. */
    private static final int MAX_UNFINISHED = 20_000;
    /** The parser takes a chain such as {@code $a->b->c} in constant space, but its tree is as deep as it is long. */
    private static final int MAX_CHAIN = 200_000;

    /** By bracket depth: the tokens since the last comma or semicolon there, and those of the chains around it. */
    private int[] chains = new int[16];

    private int depth;
    private TokenKind previous = TokenKind.EOF;

    /** Reads ahead with a lexer of its own, so that the refusal comes before any tree is built. */
    static void checkSize(byte[] source, Lexer lexer) {
        // No token is empty, and whatever follows __halt_compiler is data.
        for (int count = 0; source.length > MAX_TOKENS; ) {
            Token token = lexer.next();
            if (token.kind == TokenKind.EOF || token.kind == TokenKind.HALT_COMPILER) {
                return;
            } else if (token.kind != TokenKind.WHITESPACE && ++count > MAX_TOKENS) {
                throw new CompileFailure(
                        CompileFailure.Kind.PARSE_ERROR,
                        "The source has more than " + MAX_TOKENS + " tokens",
                        token.line,
                        List.of());
            }
        }
    }

    /** What is wrong once the parser has read this token, if anything. */
    @Nullable
    String refusal(TokenKind kind, int brackets, int unfinished) {
        if (brackets > MAX_BRACKETS) {
            return "Brackets are nested more than " + MAX_BRACKETS + " deep";
        } else if (unfinished > MAX_UNFINISHED) {
            return "Code is nested too deeply: more than " + MAX_UNFINISHED + " parts of it are unfinished";
        } else if (brackets > depth) {
            chains = brackets < chains.length ? chains : Arrays.copyOf(chains, 2 * brackets);
            chains[brackets] = ++chains[depth];
        } else if (kind == TokenKind.COMMA
                || kind == TokenKind.SEMICOLON
                || kind == TokenKind.CLOSE_TAG
                || (kind == TokenKind.CLOSE_BRACE && closesBlock())) {
            chains[brackets] = brackets == 0 ? 0 : chains[brackets - 1];
        } else {
            chains[brackets]++;
        }
        depth = brackets;
        previous = kind;
        return chains[depth] > MAX_CHAIN ? "An expression is longer than " + MAX_CHAIN + " tokens" : null;
    }

    /** Unlike the brace in {@code $a->{$b}}. */
    private boolean closesBlock() {
        return previous == TokenKind.SEMICOLON
                || previous == TokenKind.OPEN_BRACE
                || previous == TokenKind.CLOSE_BRACE
                || previous == TokenKind.CLOSE_TAG
                || previous == TokenKind.INLINE_HTML;
    }
}
