package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;

/** A way to compare two values: one of the {@code SORT_*} flags, or a callback. */
public abstract class Ordering {
    @Constant
    static final int SORT_ASC = 4;

    @Constant
    static final int SORT_DESC = 3;

    @Constant
    static final int SORT_REGULAR = 0;

    @Constant
    static final int SORT_NUMERIC = 1;

    @Constant
    static final int SORT_STRING = 2;

    @Constant
    static final int SORT_LOCALE_STRING = 5;

    @Constant
    static final int SORT_NATURAL = 6;

    @Constant
    static final int SORT_FLAG_CASE = 8;

    public abstract int compare(@Nullable Object first, @Nullable Object second);

    public static Ordering of(long flags) {
        return new ByFlags(flags);
    }

    /** For the built-in that runs in the frame. */
    public static Ordering of(Frame frame, Callee callback) {
        return new ByCallback(frame, callback);
    }

    /** Whether it puts any two integers in their natural order. */
    boolean isNumeric() {
        return false;
    }

    private static final class ByFlags extends Ordering {
        private final int kind;
        private final boolean ignoresCase;

        ByFlags(long flags) {
            long plain = flags & ~SORT_FLAG_CASE;
            kind = plain >= 0 && plain <= SORT_NATURAL ? (int) plain : SORT_REGULAR;
            ignoresCase = (flags & SORT_FLAG_CASE) != 0 && kind != SORT_LOCALE_STRING;
        }

        @Override
        boolean isNumeric() {
            return kind == SORT_REGULAR;
        }

        @Override
        public int compare(@Nullable Object first, @Nullable Object second) {
            return switch (kind) {
                case SORT_NUMERIC -> Comparison.compareDoubles(Convert.toDouble(first), Convert.toDouble(second));
                case SORT_STRING, SORT_LOCALE_STRING ->
                    StringComparison.compare(Convert.toPhpString(first), Convert.toPhpString(second), ignoresCase);
                case SORT_NATURAL ->
                    NaturalOrder.compare(Convert.toPhpString(first), Convert.toPhpString(second), ignoresCase);
                default -> compareRegularly(first, second);
            };
        }

        /** Enum cases have no order, but equal ones must end up side by side for {@code array_unique}. */
        private static int compareRegularly(@Nullable Object first, @Nullable Object second) {
            int order = Comparison.compare(first, second);
            if (order == Comparison.UNORDERED && second instanceof PhpObject other && other.phpClass.isEnum()) {
                return first instanceof PhpObject object ? Integer.compare(object.id, other.id) : -1;
            }
            return order;
        }
    }

    private static final class ByCallback extends Ordering {
        private final Frame frame;
        private final Callee callback;
        private boolean warned;

        ByCallback(Frame frame, Callee callback) {
            this.frame = frame;
            this.callback = callback;
        }

        @Override
        public int compare(@Nullable Object first, @Nullable Object second) {
            Object result = callback.callOwned(frame, first, second);
            return result instanceof Long order ? Long.signum(order) : interpret(result, first, second);
        }

        /** False may mean "less" or "equal", so the callback is asked again the other way round. */
        private int interpret(@Nullable Object result, @Nullable Object first, @Nullable Object second) {
            if (result instanceof Boolean && !warned) {
                warned = true;
                Errors.builtinDeprecated("Returning bool from comparison function is deprecated, "
                        + "return an integer less than, equal to, or greater than zero");
            }
            return Boolean.FALSE.equals(result)
                    ? -sign(callback.callOwned(frame, /* first= */ second, /* second= */ first))
                    : sign(result);
        }
    }

    /** The sign of a callback's result, whose count it takes over. */
    static int sign(@Nullable Object owned) {
        try {
            return Long.signum(Convert.toLong(owned));
        } finally {
            Counts.release(owned);
        }
    }
}
