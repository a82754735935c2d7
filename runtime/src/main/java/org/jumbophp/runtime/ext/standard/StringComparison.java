package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Compares strings, and measures how alike they are. */
public final class StringComparison {
    private StringComparison() {}

    /** The difference of the first bytes that differ, or else the sign of the difference in length. */
    public static int compare(PhpString first, PhpString second, boolean ignoresCase) {
        byte[] left = first.bytes();
        byte[] right = second.bytes();
        int common = Math.min(first.length(), second.length());
        int alike = ignoresCase
                ? StringCase.lengthAlike(left, 0, right, common)
                : Arrays.mismatch(left, 0, common, right, 0, common);
        for (int i = alike < 0 ? common : alike; i < common; i++) {
            if (left[i] != right[i]) {
                int a = left[i] & 0xFF;
                int b = right[i] & 0xFF;
                int difference = ignoresCase ? Ascii.lower(a) - Ascii.lower(b) : a - b;
                if (difference != 0) {
                    return difference;
                }
            }
        }
        return Integer.compare(first.length(), second.length());
    }

    @Builtin(value = "strcoll", pure = true)
    public static long collate(PhpString string1, PhpString string2) {
        return compare(string1, string2, false);
    }

    @Builtin(value = "strnatcmp", pure = true)
    public static long compareNaturally(PhpString string1, PhpString string2) {
        return NaturalOrder.compare(string1, string2, false);
    }

    @Builtin(value = "strnatcasecmp", pure = true)
    public static long compareNaturallyIgnoringCase(PhpString string1, PhpString string2) {
        return NaturalOrder.compare(string1, string2, true);
    }

    @Builtin("substr_compare")
    static long compareAt(
            PhpString haystack,
            PhpString needle,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("false") boolean caseInsensitive) {
        if (length != null && length < 0) {
            throw Errors.argumentError(4, "must be greater than or equal to 0");
        } else if (offset > haystack.length() && (length == null || length > 0)) {
            throw Errors.argumentError(3, "must be contained in argument #1 ($haystack)");
        }
        // One byte past the needle is enough to show that the haystack is longer.
        long compared = Math.min(length == null ? Long.MAX_VALUE : length, needle.length() + 1L);
        return compare(
                StringParts.substring(haystack, offset, compared),
                StringParts.substring(needle, 0, compared),
                caseInsensitive);
    }

    @Builtin(value = "levenshtein", pure = true)
    public static long editDistance(
            PhpString string1,
            PhpString string2,
            @Default("1") long insertionCost,
            @Default("1") long replacementCost,
            @Default("1") long deletionCost) {
        byte[] target = string2.bytes();
        long[] row = new long[string2.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j * insertionCost;
        }
        for (int i = 0; i < string1.length(); i++) {
            byte current = string1.bytes()[i];
            long diagonal = row[0];
            row[0] += deletionCost;
            for (int j = 1; j < row.length; j++) {
                long replaced = diagonal + (current == target[j - 1] ? 0 : replacementCost);
                diagonal = row[j];
                row[j] = Math.min(Math.min(replaced, diagonal + deletionCost), row[j - 1] + insertionCost);
            }
        }
        return row[row.length - 1];
    }

    @Builtin("similar_text")
    static long similarity(PhpString string1, PhpString string2, @Default("null") @Nullable Reference percent) {
        int common = commonBytes(string1.bytes(), 0, string1.length(), string2.bytes(), 0, string2.length());
        if (percent != null) {
            percent.set(common == 0 ? 0.0 : common * 200.0 / ((double) string1.length() + string2.length()));
        }
        return common;
    }

    /** Oliver's method: the longest common run, then the same on each side of it. */
    private static int commonBytes(byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo) {
        int longest = 0;
        int leftStart = 0;
        int rightStart = 0;
        int improvements = 0;
        for (int i = leftFrom; i < leftTo - longest; i++) {
            for (int j = rightFrom; j < rightTo - longest; j++) {
                int run = 0;
                while (i + run < leftTo && j + run < rightTo && left[i + run] == right[j + run]) {
                    run++;
                }
                if (run > longest) {
                    longest = run;
                    leftStart = i;
                    rightStart = j;
                    improvements++;
                }
            }
        }
        if (longest == 0) {
            return 0;
        }
        int before = improvements > 1 ? commonBytes(left, leftFrom, leftStart, right, rightFrom, rightStart) : 0;
        return before + longest + commonBytes(left, leftStart + longest, leftTo, right, rightStart + longest, rightTo);
    }
}
