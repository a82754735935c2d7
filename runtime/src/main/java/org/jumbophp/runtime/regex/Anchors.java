package org.jumbophp.runtime.regex;

import java.util.Objects;

/** Tests of a position that take no characters. */
final class Anchors {
    static final int START = 0;
    static final int SEARCH_START = 1;
    static final int LINE_START = 2;
    static final int END = 3;
    static final int LINE_END = 4;
    static final int LAST_LINE_END = 5;
    static final int BOUNDARY = 6;
    static final int NOT_BOUNDARY = 7;
    static final int UNICODE_BOUNDARY = 8;
    static final int NOT_UNICODE_BOUNDARY = 9;
    /** Assertions of one byte, which the instruction's class must hold. Its END stands for the lack of one. */
    static final int BEFORE_BYTE = 10;

    static final int AFTER_BYTE = 11;

    private static final boolean[] WORD =
            Objects.requireNonNull(NamedSets.posix("word", false)).bytes().toTable();

    private Anchors() {}

    /** Loads the Unicode data on first use. */
    private static final class UnicodeWord {
        static final CharacterSet SET = Objects.requireNonNull(UnicodeProperties.find("xwd"));
    }

    static boolean holds(Machine machine, int at, Instruction anchor) {
        int kind = anchor.operand;
        return switch (kind) {
            case BEFORE_BYTE -> anchor.bytes.admits(machine.subject, at, machine.end);
            case AFTER_BYTE -> anchor.bytes.contains(at > 0 ? machine.subject[at - 1] & 0xFF : ByteClass.END);
            case START -> at == 0;
            case SEARCH_START -> at == machine.searchStart;
            case END -> at == machine.end;
            case LINE_START -> isLineStart(machine, at);
            case LINE_END -> isLineEnd(machine, at);
            case LAST_LINE_END -> isLastLineEnd(machine, at);
            case BOUNDARY, NOT_BOUNDARY -> isBoundary(machine, at) == (kind == BOUNDARY);
            default -> isUnicodeBoundary(machine, at) == (kind == UNICODE_BOUNDARY);
        };
    }

    static boolean isLineEnd(Machine machine, int at) {
        return at == machine.end || newlineLength(machine, at) > 0;
    }

    static boolean isLastLineEnd(Machine machine, int at) {
        return at == machine.end || at + newlineLength(machine, at) == machine.end;
    }

    static boolean isLineStart(Machine machine, int at) {
        if (at == 0 || at == machine.end) {
            return at == 0;
        }
        Regex regex = machine.regex;
        return regex.newline == Newline.LF
                ? machine.subject[at - 1] == '\n'
                : regex.newline.endsAt(machine.subject, at, machine.end, regex.utf);
    }

    private static int newlineLength(Machine machine, int at) {
        Regex regex = machine.regex;
        if (regex.newline == Newline.LF) {
            return at < machine.end && machine.subject[at] == '\n' ? 1 : 0;
        }
        return regex.newline.lengthAt(machine.subject, at, machine.end, regex.utf);
    }

    static boolean isBoundary(Machine machine, int at) {
        return (at > 0 && WORD[machine.subject[at - 1] & 0xFF])
                != (at < machine.end && WORD[machine.subject[at] & 0xFF]);
    }

    static boolean isUnicodeBoundary(Machine machine, int at) {
        return (at > 0 && UnicodeWord.SET.test(machine.characterAt(machine.before(at))))
                != (at < machine.end && UnicodeWord.SET.test(machine.characterAt(at)));
    }
}
