package org.jumbophp.compiler.syntax;

import java.util.ArrayDeque;
import java.util.Deque;

/** The lexer's stack of states, and the scans that are simpler by hand: comments, text in strings, and heredocs. */
abstract class LexerBase {
    private final Deque<Integer> states = new ArrayDeque<>();
    private final Deque<String> heredocLabels = new ArrayDeque<>();
    private String source = "";
    private boolean shortOpenTags;

    abstract void load(char[] characters, int start);

    abstract int start();

    abstract int end();

    abstract void endAt(int offset);

    abstract int yystate();

    abstract void yybegin(int state);

    final void open(String text, int start, boolean allowsShortTags) {
        source = text;
        shortOpenTags = allowsShortTags;
        load(text.toCharArray(), start);
    }

    final void enter(int state) {
        states.push(yystate());
        yybegin(state);
    }

    final void leave() {
        if (!states.isEmpty()) {
            yybegin(states.pop());
        }
    }

    private char at(int offset) {
        return offset < source.length() ? source.charAt(offset) : '\0';
    }

    private static boolean startsLabel(char c) {
        return c >= 0x80 || c == '_' || Character.isLetter(c);
    }

    private static boolean continuesLabel(char c) {
        return startsLabel(c) || Character.isDigit(c);
    }

    private int endOfLabel(int from) {
        int end = from;
        while (continuesLabel(at(end))) {
            end++;
        }
        return end;
    }

    private TokenKind endingAt(int offset, TokenKind kind) {
        endAt(Math.min(offset, source.length()));
        return kind;
    }

    /** Cuts the match back to its variable. */
    final void endAtName() {
        endAt(endOfLabel(start() + 1));
    }

    private boolean isLongTag(int offset) {
        int end = offset + "<?php".length();
        return source.regionMatches(true, offset, "<?php", 0, end - offset)
                && (end == source.length() || " \t\r\n".indexOf(at(end)) >= 0);
    }

    final TokenKind inlineHtmlOrShortTag() {
        int tag = source.indexOf("<?", start());
        while (tag >= 0 && !shortOpenTags && at(tag + 2) != '=' && !isLongTag(tag)) {
            tag = source.indexOf("<?", tag + 1);
        }
        if (tag != start()) {
            return endingAt(tag < 0 ? source.length() : tag, TokenKind.INLINE_HTML);
        }
        yybegin(GeneratedLexer.SCRIPT);
        return endingAt(isLongTag(tag) ? source.length() : tag + 2, TokenKind.OPEN_TAG);
    }

    final TokenKind lineComment() {
        int end = end();
        while (end < source.length() && at(end) != '\n' && at(end) != '\r' && !source.startsWith("?>", end)) {
            end++;
        }
        return endingAt(end, TokenKind.COMMENT);
    }

    final TokenKind blockComment() {
        boolean isDoc = at(end()) == '*' && " \t\r\n".indexOf(at(end() + 1)) >= 0;
        int close = source.indexOf("*/", end());
        return endingAt(close < 0 ? source.length() : close + 2, isDoc ? TokenKind.DOC_COMMENT : TokenKind.COMMENT);
    }

    /** The match may have run into a longer name, as in {@code yield fromage}. */
    final TokenKind yieldFrom() {
        boolean exact = source.regionMatches(true, end() - "from".length(), "from", 0, "from".length());
        return exact ? TokenKind.YIELD_FROM : endingAt(start() + "yield".length(), TokenKind.YIELD);
    }

    /** An integer too large for an int is a float. */
    final TokenKind integer() {
        boolean large =
                end() - start() > 15 && NumberLiterals.parse(source.substring(start(), end())) instanceof Double;
        return large ? TokenKind.DNUMBER : TokenKind.LNUMBER;
    }

    final TokenKind singleQuoted() {
        int end = end();
        while (end < source.length() && at(end) != '\'') {
            end += at(end) == '\\' ? 2 : 1;
        }
        return endingAt(
                end + 1,
                end < source.length() ? TokenKind.CONSTANT_ENCAPSED_STRING : TokenKind.ENCAPSED_AND_WHITESPACE);
    }

    private boolean startsVariable(int offset) {
        char next = at(offset + 1);
        return at(offset) == '$' ? next == '{' || startsLabel(next) : at(offset) == '{' && next == '$';
    }

    private int endOfText(int from, char quote) {
        int end = from;
        while (end < source.length() && at(end) != quote && !startsVariable(end)) {
            end += at(end) == '\\' ? 2 : 1;
        }
        return end;
    }

    final TokenKind doubleQuoted() {
        int end = endOfText(end(), '"');
        if (at(end) == '"') {
            return endingAt(end + 1, TokenKind.CONSTANT_ENCAPSED_STRING);
        }
        yybegin(GeneratedLexer.QUOTES);
        return TokenKind.QUOTE;
    }

    final TokenKind quotedText() {
        return endingAt(
                endOfText(start(), yystate() == GeneratedLexer.QUOTES ? '"' : '`'), TokenKind.ENCAPSED_AND_WHITESPACE);
    }

    final TokenKind heredocStart() {
        int label = source.indexOf("<<<", start());
        while (!startsLabel(at(label))) {
            label++;
        }
        heredocLabels.push(source.substring(label, endOfLabel(label)));
        int body = at(label - 1) == '\'' ? GeneratedLexer.NOWDOC : GeneratedLexer.HEREDOC;
        yybegin(endOfClosingLabel(end()) >= 0 ? GeneratedLexer.HEREDOC_END : body);
        return TokenKind.START_HEREDOC;
    }

    /** Where the heredoc's closing label ends if the line at this offset has it, and otherwise -1. */
    private int endOfClosingLabel(int lineStart) {
        int label = lineStart;
        while (at(label) == ' ' || at(label) == '\t') {
            label++;
        }
        int end = label + heredocLabels.peek().length();
        return source.startsWith(heredocLabels.peek(), label) && end < source.length() && !continuesLabel(at(end))
                ? end
                : -1;
    }

    final TokenKind heredocText() {
        boolean interpolates = yystate() == GeneratedLexer.HEREDOC;
        int end = start();
        while (end < source.length() && !(interpolates && startsVariable(end))) {
            if (Lexer.endsLine(source, end) && endOfClosingLabel(end + 1) >= 0) {
                yybegin(GeneratedLexer.HEREDOC_END);
                return endingAt(end + 1, TokenKind.ENCAPSED_AND_WHITESPACE);
            }
            end += interpolates && at(end) == '\\' && at(end + 1) != '\n' && at(end + 1) != '\r' ? 2 : 1;
        }
        return endingAt(end, TokenKind.ENCAPSED_AND_WHITESPACE);
    }

    final TokenKind heredocEnd() {
        endAt(endOfClosingLabel(start()));
        heredocLabels.pop();
        yybegin(GeneratedLexer.SCRIPT);
        return TokenKind.END_HEREDOC;
    }
}
