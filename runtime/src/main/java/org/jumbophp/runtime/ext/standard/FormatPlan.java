package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;

/**
 * What reading a {@code printf} format came to, for the next call to repeat. Requests share these.
 *
 * @param needed how many values it uses
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record FormatPlan(PhpString format, Step[] steps, int needed) {
    private static final int MAX_FORMAT_LENGTH = 1024;
    /** By a few bits of the format's hash. Threads may race on an entry. */
    private static final @Nullable FormatPlan[] RECENT = new FormatPlan[512];

    /** Plain text, whose first word is given too, and then the conversion of the value at an index if there is one. */
    record Step(PhpString text, long word, @Nullable Conversion conversion, int index) {
        Step(PhpString text, @Nullable Conversion conversion, int index) {
            this(text, ByteWords.at(text.freeze().bytes(), 0), conversion, index);
        }

        void run(ByteBuilder out, @Nullable Object[] values) {
            if (text.length() <= Long.BYTES) {
                out.appendWord(word, text.length());
            } else {
                out.append(text);
            }
            if (conversion != null) {
                conversion.append(out, values[index]);
            }
        }
    }

    static @Nullable FormatPlan recall(PhpString format) {
        FormatPlan plan = format.length() <= MAX_FORMAT_LENGTH ? RECENT[slot(format)] : null;
        return plan != null && plan.format.contentEquals(format) ? plan : null;
    }

    void remember() {
        if (format.length() <= MAX_FORMAT_LENGTH) {
            RECENT[slot(format)] = this;
        }
    }

    private static int slot(PhpString format) {
        return format.hashCode() & (RECENT.length - 1);
    }

    PhpString run(@Nullable Object[] values) {
        ByteBuilder out = new ByteBuilder();
        for (Step step : steps) {
            step.run(out, values);
        }
        return out.finish();
    }
}
