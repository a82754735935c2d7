package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;

/** Sorts an array by its values or its keys. */
public final class ArraySorting {
    private static final String FLAGS = "SORT_REGULAR";

    private ArraySorting() {}

    @Builtin(value = "sort", returns = "true")
    static void sort(@Type("array") Reference array, @Default(FLAGS) long flags) {
        sortList(array, Ordering.of(flags), false);
    }

    @Builtin(value = "rsort", returns = "true")
    static void sortDescending(@Type("array") Reference array, @Default(FLAGS) long flags) {
        sortList(array, Ordering.of(flags), true);
    }

    @Builtin(value = "usort", returns = "true")
    static void sortWith(Frame frame, @Type("array") Reference array, Callee callback) {
        sortList(array, Ordering.of(frame, callback), false);
    }

    @Builtin(value = "asort", returns = "true")
    public static void sortValues(@Type("array") Reference array, @Default(FLAGS) long flags) {
        rearrange(array, Ordering.of(flags), false, false, true);
    }

    @Builtin(value = "arsort", returns = "true")
    static void sortValuesDescending(@Type("array") Reference array, @Default(FLAGS) long flags) {
        rearrange(array, Ordering.of(flags), false, true, true);
    }

    @Builtin(value = "uasort", returns = "true")
    public static void sortValuesWith(Frame frame, @Type("array") Reference array, Callee callback) {
        rearrange(array, Ordering.of(frame, callback), false, false, true);
    }

    @Builtin(value = "ksort", returns = "true")
    public static void sortKeys(@Type("array") Reference array, @Default(FLAGS) long flags) {
        rearrange(array, Ordering.of(flags), true, false, true);
    }

    @Builtin(value = "krsort", returns = "true")
    static void sortKeysDescending(@Type("array") Reference array, @Default(FLAGS) long flags) {
        rearrange(array, Ordering.of(flags), true, true, true);
    }

    @Builtin(value = "uksort", returns = "true")
    public static void sortKeysWith(Frame frame, @Type("array") Reference array, Callee callback) {
        rearrange(array, Ordering.of(frame, callback), true, false, true);
    }

    @Builtin(value = "natsort", returns = "true")
    public static void sortNaturally(@Type("array") Reference array) {
        sortValues(array, Ordering.SORT_NATURAL);
    }

    @Builtin(value = "natcasesort", returns = "true")
    public static void sortNaturallyIgnoringCase(@Type("array") Reference array) {
        sortValues(array, Ordering.SORT_NATURAL | Ordering.SORT_FLAG_CASE);
    }

    private static void sortList(Reference variable, Ordering ordering, boolean descending) {
        if (((PhpArray) variable.value).elementTag() != Tagged.LONG || !ordering.isNumeric()) {
            rearrange(variable, ordering, false, descending, false);
            return;
        }
        PhpArray array = (PhpArray) variable.value;
        long[] elements = Arrays.copyOf(array.unboxedElements(), array.size());
        Arrays.sort(elements);
        PhpArray sorted = PhpArray.wrapUnboxed(Tagged.LONG, elements, elements.length);
        ArrayCopies.replace(variable, descending ? ArrayReshaping.reverse(sorted, false) : sorted);
    }

    private static void rearrange(
            Reference variable, Ordering ordering, boolean byKey, boolean descending, boolean keepsKeys) {
        // The extra count makes any write by a comparison go to a copy.
        PhpArray array = Counts.retain((PhpArray) variable.value);
        PhpArray sorted;
        try {
            sorted = ArrayCopies.select(array, order(array, ordering, byKey, descending), keepsKeys);
        } finally {
            Counts.releaseTemporary(array);
        }
        ArrayCopies.replace(variable, sorted);
    }

    /** The positions of an array's elements, sorted. */
    static int[] order(PhpArray array, Ordering ordering, boolean byKey, boolean descending) {
        int[] positions = ArrayCopies.positionsOf(array);
        Object[] subjects = new Object[array.last() + 1];
        boolean allIntegers = ordering.isNumeric();
        boolean allWords = allIntegers;
        for (int position : positions) {
            Object subject = byKey ? array.keyAt(position) : array.rawAt(position);
            subjects[position] = subject;
            allIntegers &= subject instanceof Long;
            allWords = allWords && subject instanceof PhpString string && NumericStrings.parse(string) == null;
        }
        if (allIntegers || allWords) {
            return new RankedSort(subjects, descending).sort(positions);
        }
        HybridSort sort = new HybridSort() {
            @Override
            protected int compare(int first, int second) {
                int order = ordering.compare(Reference.unwrap(subjects[first]), Reference.unwrap(subjects[second]));
                return descending ? -order : order;
            }
        };
        return sort.sort(positions);
    }

    /** Sorts integers, or strings that are not numeric, by a number that stands for each: a string's first bytes. */
    private static final class RankedSort extends HybridSort {
        private final @Nullable Object[] subjects;
        private final long[] ranks;
        private final int direction;

        RankedSort(@Nullable Object[] subjects, boolean descending) {
            this.subjects = subjects;
            direction = descending ? -1 : 1;
            ranks = new long[subjects.length];
            for (int i = 0; i < subjects.length; i++) {
                ranks[i] = subjects[i] instanceof PhpString string ? rankOf(string) : Tagged.bits(subjects[i]);
            }
        }

        private static long rankOf(PhpString string) {
            long rank = 0;
            for (int i = 0; i < Long.BYTES; i++) {
                rank = rank << Byte.SIZE | Ascii.at(string, i);
            }
            return rank + Long.MIN_VALUE;
        }

        @Override
        protected int compare(int first, int second) {
            if (ranks[first] == ranks[second] && subjects[first] instanceof PhpString string) {
                return string.compareTo((PhpString) subjects[second]) * direction;
            }
            return Long.compare(ranks[first], ranks[second]) * direction;
        }
    }
}
