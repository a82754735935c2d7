package org.jumbophp.runtime.regex;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.ByteWords;

/** Skips the positions at which no match can start. */
final class StartFinder {
    /** An anchored pattern fails soon enough without a search for its required byte in more than this. */
    private static final int ANCHORED_SEARCH = 200;

    private static final int MAX_REACH = 1 << 16;

    /** With more lower-case letters than this, most words of a text hold a start. */
    private static final int FEW_LETTERS = 8;

    private static final ByteClass LOWER_CASE = new ByteClass(0, 0x07FF_FFFEL << Integer.SIZE, 0, 0, 0);

    /** Whether only the first position is worth trying. */
    final boolean isAnchored;

    final int minLength;

    /** How far before the subject's end a match may start. */
    private final int reach;

    private final int requiredByte;
    private final boolean startsLines;
    /** The bytes that a match may start with, and those that may come second. */
    final ByteClass first;

    private final ByteClass second;
    private final int onlyFirstByte;
    private final @Nullable ByteProbe firstProbe;
    private final @Nullable ByteProbe secondProbe;
    /** Whether starts are so frequent that compiled code does best to go on to the next one by itself. */
    final boolean isDense;
    /** A repetition that opens the pattern. If a match fails from the start of a run of it, it fails from the rest. */
    final @Nullable Instruction leadingRun;

    StartFinder(PatternParser parser, Instruction[] code, Lengths.Range length, int requiredByte) {
        FirstBytes analysis = FirstBytes.annotate(code, parser.newline);

        boolean optimises = !parser.has(RegexOptions.NO_START_OPTIMISATION);
        boolean isExact = optimises && !parser.hasVerbs;
        int anchors = leadingAnchors(code, 0, 0);
        isAnchored =
                parser.has(RegexOptions.ANCHORED) || (anchors & ~(1 << Anchors.START | 1 << Anchors.SEARCH_START)) == 0;
        startsLines = optimises
                && parser.newline == Newline.LF
                && (anchors & ~(1 << Anchors.START | 1 << Anchors.LINE_START)) == 0;
        minLength = isExact ? length.min() : 0;
        boolean hasReach = isExact && length.max() < MAX_REACH && parser.groups.reads.isEmpty() && endsAtEnd(code);
        // A character takes up to four bytes, as does a final newline.
        reach = hasReach ? length.max() * (parser.has(RegexOptions.UTF) ? 4 : 1) + 4 : Integer.MAX_VALUE;

        ByteClass possible = parser.has(RegexOptions.UTF) ? ByteClass.BOUNDARIES : ByteClass.ANYTHING;
        first = optimises || parser.has(RegexOptions.UTF) ? possible.intersection(analysis.first()) : possible;
        boolean scans = !isAnchored && !startsLines;
        second = isExact ? analysis.second() : ByteClass.ANYTHING;
        firstProbe = scans ? probeFor(first) : null;
        secondProbe = firstProbe != null && !second.contains(ByteClass.END) ? probeFor(second) : null;
        onlyFirstByte = first.size() == 1 && secondProbe == null ? first.next(0, true) : -1;
        // Where attempts are few and end soon, they cost less than a search for the required byte.
        this.requiredByte = isExact && !((!scans || firstProbe != null) && isLinear(code)) ? requiredByte : -1;
        leadingRun = isExact && parser.groups.reads.isEmpty() ? leadingRun(code, 2 * parser.groups.count) : null;
        isDense = scans && isExact && firstProbe == null && (leadingRun == null || leadingRun.greed != Node.Greed.LAZY);
    }

    private static @Nullable ByteProbe probeFor(ByteClass bytes) {
        return bytes.intersection(LOWER_CASE).size() <= FEW_LETTERS ? ByteProbe.of(bytes) : null;
    }

    /** Whether every path ends with a test for the subject's end. */
    private static boolean endsAtEnd(Instruction[] code) {
        int last = code.length - 2;
        while (last >= 0 && code[last].operation == Instruction.SAVE) {
            last--;
        }
        for (Instruction instruction : code) {
            if (instruction.target > last) {
                return false;
            }
        }
        return last >= 0
                && code[last].operation == Instruction.ANCHOR
                && (code[last].operand == Anchors.END || code[last].operand == Anchors.LAST_LINE_END);
    }

    /** Whether a program has so few choices to come back to that it fails as soon as a search would show that it must. */
    private static boolean isLinear(Instruction[] code) {
        int choices = 0;
        for (Instruction instruction : code) {
            boolean repeats =
                    instruction.operation == Instruction.BYTES || instruction.operation == Instruction.CHARACTERS;
            choices += repeats && instruction.greed != Node.Greed.POSSESSIVE
                    ? 1
                    : instruction.following.intersects(instruction.alternative)
                                    && instruction.target >= 0
                                    && instruction.operation != Instruction.JUMP
                            ? 2
                            : 0;
        }
        return choices < 2;
    }

    /** The anchors, as bits, that the paths from an instruction open with; or all bits if one has none. */
    private static int leadingAnchors(Instruction[] code, int from, int depth) {
        int anchors = 0;
        int at = from;
        while (depth < Byte.MAX_VALUE) {
            Instruction instruction = code[at++];
            if (instruction.operation == Instruction.ANCHOR) {
                return anchors | 1 << instruction.operand;
            } else if (instruction.operation == Instruction.SPLIT
                    && !instruction.negative
                    && instruction.target >= at) {
                anchors |= leadingAnchors(code, at, depth + 1);
                at = instruction.target;
            } else if (instruction.operation != Instruction.SAVE && instruction.operation != Instruction.SAVE_STACK) {
                break;
            }
            if (anchors == -1) {
                break;
            }
        }
        return -1;
    }

    private static @Nullable Instruction leadingRun(Instruction[] code, int lastGroupRegister) {
        int at = 0;
        while (code[at].operation == Instruction.SAVE && code[at].operand <= lastGroupRegister) {
            at++;
        }
        return code[at].operation == Instruction.BYTES && code[at].max == Node.UNBOUNDED ? code[at] : null;
    }

    /** The first position from one on that is worth trying. It may be the end, or past it. */
    int next(byte[] subject, int earliest, int end) {
        int from = Math.max(earliest, end - reach);
        if (startsLines) {
            return from == 0 ? 0 : ByteWords.indexOf(subject, '\n', from - 1, end) + 1;
        } else if (onlyFirstByte >= 0) {
            return ByteWords.indexOf(subject, onlyFirstByte, from, end);
        } else if (firstProbe != null) {
            return nextProbed(firstProbe, subject, from, end);
        }
        int at = from;
        while (at < end && !mayStartAt(subject, at, end)) {
            at++;
        }
        return at;
    }

    /** For a position before the end. */
    boolean mayStartAt(byte[] subject, int at, int end) {
        return first.contains(subject[at] & 0xFF) && second.admits(subject, at + 1, end);
    }

    private int nextProbed(ByteProbe probe, byte[] subject, int from, int end) {
        int at = probe.skip(secondProbe, subject, from, end);
        while (at < end && !mayStartAt(subject, at, end)) {
            at = probe.skip(secondProbe, subject, at + 1, end);
        }
        return at;
    }

    /** Where to look next after an attempt failed. */
    int afterFailure(byte[] subject, int start, int end) {
        int at = start;
        while (leadingRun != null && at < end && leadingRun.bytes.contains(subject[at] & 0xFF)) {
            at++;
        }
        return at + 1;
    }

    /** The last position from which a match can start without another call of this, or -1 if none can. */
    int safeUntil(byte[] subject, int from, int end) {
        if (requiredByte < 0 || (isAnchored && end - from > ANCHORED_SEARCH)) {
            return end;
        }
        int found = ByteWords.indexOf(subject, requiredByte, from, end);
        return found < end ? found : -1;
    }
}
