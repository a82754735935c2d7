package org.jumbophp.runtime.regex;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Skips the positions at which no match can start. */
final class StartFinder {
    /** An anchored pattern fails soon enough without a search for its required byte in more than this. */
    private static final int ANCHORED_SEARCH = 200;

    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Whether only the first position is worth trying. */
    final boolean isAnchored;

    final int minLength;

    private final int requiredByte;
    private final boolean startsLines;
    private final int onlyFirstByte;
    /** By byte: the low bit says that a match may start with it, and the next that it may come second. */
    private final byte @Nullable [] openings;
    /** A repetition that opens the pattern. If a match fails from the start of a run of it, it fails from the rest. */
    private final @Nullable ByteClass leadingRun;

    StartFinder(PatternParser parser, Instruction[] code, int minLength, int requiredByte) {
        FirstBytes analysis = FirstBytes.annotate(code, parser.newline);
        ByteClass first = analysis.first();
        boolean optimises = !parser.has(RegexOptions.NO_START_OPTIMISATION);
        boolean isExact = optimises && !parser.hasVerbs;
        int anchors = leadingAnchors(code, 0, 0);
        isAnchored =
                parser.has(RegexOptions.ANCHORED) || (anchors & ~(1 << Anchors.START | 1 << Anchors.SEARCH_START)) == 0;
        startsLines = optimises
                && parser.newline == Newline.LF
                && (anchors & ~(1 << Anchors.START | 1 << Anchors.LINE_START)) == 0;
        this.minLength = isExact ? minLength : 0;
        this.requiredByte = isExact && !(isAnchored && isLinear(code)) ? requiredByte : -1;

        if (parser.has(RegexOptions.UTF)) {
            first = first.intersection(ByteClass.BOUNDARIES);
        }
        boolean filters = !isAnchored && (optimises || parser.has(RegexOptions.UTF)) && first.size() < ByteClass.END;
        onlyFirstByte = filters && first.size() == 1 ? first.next(0, true) : -1;
        openings =
                filters && onlyFirstByte < 0 ? openings(first, isExact ? analysis.second() : ByteClass.ANYTHING) : null;
        leadingRun = isExact && parser.groups.reads.isEmpty() ? leadingRun(code, 2 * parser.groups.count) : null;
    }

    private static byte[] openings(ByteClass first, ByteClass second) {
        byte[] table = new byte[ByteClass.END];
        for (int value = 0; value < table.length; value++) {
            table[value] = (byte) ((first.contains(value) ? 1 : 0) | (second.contains(value) ? 2 : 0));
        }
        return table;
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

    private static @Nullable ByteClass leadingRun(Instruction[] code, int lastGroupRegister) {
        int at = 0;
        while (code[at].operation == Instruction.SAVE && code[at].operand <= lastGroupRegister) {
            at++;
        }
        return code[at].operation == Instruction.BYTES && code[at].max == Node.UNBOUNDED ? code[at].bytes : null;
    }

    /** The first position from one on that is worth trying. It may be the end, or past it. */
    int next(byte[] subject, int from, int end) {
        int at = from;
        if (startsLines) {
            return at == 0 ? 0 : indexOf(subject, '\n', at - 1, end) + 1;
        } else if (onlyFirstByte >= 0) {
            return indexOf(subject, onlyFirstByte, at, end);
        }
        byte[] table = openings;
        if (table == null || at >= end) {
            return at;
        }
        // One test of both bytes is seldom true, so the processor predicts it well.
        int current = table[subject[at] & 0xFF];
        for (; at < end - 1; at++) {
            int following = table[subject[at + 1] & 0xFF];
            if ((current & following >> 1) != 0) {
                return at;
            }
            current = following;
        }
        return (current & 1) != 0 ? at : end;
    }

    /** Where to look next after an attempt failed. */
    int afterFailure(byte[] subject, int start, int end) {
        int at = start;
        while (leadingRun != null && at < end && leadingRun.contains(subject[at] & 0xFF)) {
            at++;
        }
        return at + 1;
    }

    /** The last position from which a match can start without another call of this, or -1 if none can. */
    int safeUntil(byte[] subject, int from, int end) {
        if (requiredByte < 0 || (isAnchored && end - from > ANCHORED_SEARCH)) {
            return end;
        }
        int found = indexOf(subject, requiredByte, from, end);
        return found < end ? found : -1;
    }

    /** Looks at eight bytes at a time. Gives the end if the byte is absent. */
    static int indexOf(byte[] subject, int value, int from, int end) {
        int at = from;
        for (long pattern = ONES * value; at <= end - Long.BYTES; at += Long.BYTES) {
            long difference = (long) WORDS.get(subject, at) ^ pattern;
            long zeros = (difference - ONES) & ~difference & ONES << 7;
            if (zeros != 0) {
                return at + (Long.numberOfTrailingZeros(zeros) >> 3);
            }
        }
        while (at < end && subject[at] != (byte) value) {
            at++;
        }
        return at;
    }
}
