package org.jumbophp.compiler.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java_cup.runtime.Scanner;
import java_cup.runtime.Symbol;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;

/** Feeds the parser, and holds what one parse must remember: doc comments, brackets, yields and diagnostics. */
final class TokenStream implements Scanner {

    private static final int[] TERMINALS = new int[TokenKind.values().length];

    static {
        List<String> names = Arrays.asList(Terminals.terminalNames);
        for (TokenKind kind : TokenKind.values()) {
            TERMINALS[kind.ordinal()] = names.indexOf(kind.name());
        }
    }

    final List<Diagnostic> diagnostics = new ArrayList<>();
    final Set<Expression> parenthesized = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The parser's stack. */
    List<?> unfinished = List.of();

    private final SourceLimits limits = new SourceLimits();
    private final Lexer lexer;
    private final @Nullable List<Token> record;
    private final Deque<Token> openBrackets = new ArrayDeque<>();
    private final Deque<Token> yields = new ArrayDeque<>();
    private final int[] closedParenthesisLines = new int[2];
    private @Nullable String docComment;
    private int attributeDepth;
    private boolean inFunctionHeader;
    private int tokensBeforeHalt = -1;
    private int currentLine = 1;

    /** Adds every token to the record, if there is one. */
    TokenStream(Lexer lexer, @Nullable List<Token> record) {
        this.lexer = lexer;
        this.record = record;
    }

    @Override
    public Symbol next_token() {
        if (tokensBeforeHalt >= 0 && tokensBeforeHalt-- == 0) {
            tokensBeforeHalt = 0;
            return new Symbol(Terminals.EOF, new Token(TokenKind.EOF, "", 0, 0, lexer.line()));
        }
        Token token = nextSignificant();
        currentLine = token.line;
        closedParenthesisLines[1] = closedParenthesisLines[0];
        token.docComment = docComment;
        checkBrackets(token);
        String refusal = limits.refusal(token.kind, openBrackets.size(), unfinished.size());
        if (refusal != null) {
            throw error(refusal, token.line);
        }
        check(token);
        expireDocComment(token);
        return new Symbol(TERMINALS[parsedKind(token).ordinal()], token);
    }

    private static TokenKind parsedKind(Token token) {
        return switch (token.kind) {
            case CLOSE_TAG -> TokenKind.SEMICOLON;
            case OPEN_TAG_WITH_ECHO -> TokenKind.ECHO;
            default -> token.kind;
        };
    }

    private Token nextSignificant() {
        while (true) {
            Token token = lexer.next();
            if (record != null && token.kind != TokenKind.EOF) {
                record.add(token);
            }
            if (token.kind == TokenKind.COMMENT || token.kind == TokenKind.DOC_COMMENT) {
                String text = token.text();
                if (text.startsWith("/*") && text.indexOf("*/", 2) < 0) {
                    throw error("Unterminated comment starting line " + token.line, token.line);
                }
                docComment = token.kind == TokenKind.DOC_COMMENT ? text : docComment;
            } else if (token.kind != TokenKind.WHITESPACE && token.kind != TokenKind.OPEN_TAG) {
                return token;
            }
        }
    }

    /** A doc comment reaches the next declaration, across its attributes and modifiers. */
    private void expireDocComment(Token token) {
        boolean expires =
                switch (token.kind) {
                    case OPEN_BRACE, CLOSE_BRACE, SEMICOLON, COMMA -> true;
                    case OPEN_PAREN -> inFunctionHeader;
                    default -> false;
                };
        if (expires && attributeDepth == 0) {
            docComment = null;
        }
        inFunctionHeader =
                token.kind == TokenKind.FUNCTION || token.kind == TokenKind.FN || (inFunctionHeader && !expires);
    }

    private void check(Token token) {
        switch (token.kind) {
            case HALT_COMPILER -> tokensBeforeHalt = "();".length();
            case INT_CAST, DOUBLE_CAST, STRING_CAST, BOOL_CAST -> checkCast(token);
            case LNUMBER -> {
                if (NumberLiterals.parse(token.text()) == null) {
                    throw error("Invalid numeric literal", token.line);
                }
            }
            default -> {}
        }
    }

    private void checkCast(Token token) {
        String spelling = "("
                + Names.lower(
                        token.text().substring(1, token.end - token.start - 1).trim()) + ")";
        if (spelling.equals("(real)")) {
            throw error("The (real) cast has been removed, use (float) instead", token.line);
        } else if (!spelling.equals(token.kind.text)) {
            String message =
                    "Non-canonical cast " + spelling + " is deprecated, use the " + token.kind.text + " cast instead";
            diagnostics.add(new Diagnostic(ErrorLevel.DEPRECATED, message, token.line));
        }
    }

    private void checkBrackets(Token token) {
        switch (token.kind) {
            case OPEN_PAREN, OPEN_BRACKET, OPEN_BRACE, ATTRIBUTE, CURLY_OPEN, DOLLAR_OPEN_CURLY_BRACES -> {
                openBrackets.push(token);
                attributeDepth += token.kind == TokenKind.ATTRIBUTE ? 1 : 0;
            }
            case CLOSE_PAREN, CLOSE_BRACKET, CLOSE_BRACE -> close(token);
            case EOF -> {
                if (!openBrackets.isEmpty()) {
                    throw error(unclosed(openBrackets.peek(), token), token.line);
                }
            }
            default -> {}
        }
    }

    private static char bracketOf(Token opener) {
        return opener.kind == TokenKind.OPEN_PAREN ? '(' : opener.kind.text.contains("[") ? '[' : '{';
    }

    private void close(Token closer) {
        Token opener = openBrackets.poll();
        if (opener == null) {
            throw error("Unmatched '" + closer.text() + "'", closer.line);
        } else if ("([{".indexOf(bracketOf(opener)) != ")]}".indexOf(closer.text())) {
            throw error(unclosed(opener, closer) + " does not match '" + closer.text() + "'", closer.line);
        }
        attributeDepth -= opener.kind == TokenKind.ATTRIBUTE ? 1 : 0;
        closedParenthesisLines[0] = opener.line;
    }

    private static String unclosed(Token opener, Token found) {
        return "Unclosed '" + bracketOf(opener) + "'" + (opener.line == found.line ? "" : " on line " + opener.line);
    }

    // What the grammar's actions ask. The parser is one token ahead of them.

    int line() {
        return currentLine;
    }

    int lineOfLastArguments() {
        return closedParenthesisLines[1];
    }

    Token asIdentifier(Token keyword) {
        if (keyword.kind == TokenKind.OPEN_TAG_WITH_ECHO) {
            throw error("Cannot use \"<?=\" as an identifier", keyword.line);
        }
        keyword.kind = TokenKind.STRING;
        return keyword;
    }

    Expression yielding(Token keyword, Expression expression) {
        yields.push(keyword);
        return expression;
    }

    /** Whether the function that is ending has a {@code yield} of its own. */
    boolean takeYieldsAfter(Token functionStart) {
        boolean any = false;
        while (!yields.isEmpty() && yields.peek().start > functionStart.start) {
            yields.pop();
            any = true;
        }
        return any;
    }

    CompileFailure error(String message, int line) {
        return new CompileFailure(CompileFailure.Kind.PARSE_ERROR, message, line, diagnostics);
    }

    CompileFailure compileError(String message, int line) {
        return new CompileFailure(CompileFailure.Kind.COMPILE_ERROR, message, line, diagnostics);
    }

    /** The actions are a row of the parser's table: pairs of a terminal and what to do, then a default. */
    CompileFailure unexpected(Token token, short[] actions) {
        List<TokenKind> expected = new ArrayList<>();
        for (int i = 0; i < actions.length - 2; i += 2) {
            if (actions[i + 1] != 0) {
                expected.add(TokenKind.valueOf(Terminals.terminalNames[actions[i]]));
            }
        }
        boolean spansLines = token.kind != TokenKind.CLOSE_TAG && token.kind != TokenKind.ENCAPSED_AND_WHITESPACE;
        return error(SyntaxErrors.describe(token, parsedKind(token), expected), spansLines ? lexer.line() : token.line);
    }
}
