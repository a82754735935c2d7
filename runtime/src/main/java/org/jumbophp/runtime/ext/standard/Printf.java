package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The {@code printf} family. An instance reads one format, converts as it goes, and leaves a {@link FormatPlan}. */
public final class Printf {
    private static final int NEXT_ARGUMENT = -1;
    private static final int MISSING = -3;

    private final PhpString format;
    private final @Nullable Object[] values;
    private final ByteBuilder out = new ByteBuilder();
    private final List<FormatPlan.Step> steps = new ArrayList<>();
    private int at;
    private int nextValue;
    private int needed;
    private boolean hasStar;

    private int padding;
    private boolean alignsLeft;
    private boolean alwaysSigned;

    private Printf(PhpString format, @Nullable Object[] values) {
        this.format = format.freeze();
        this.values = values;
    }

    @Builtin("sprintf")
    static PhpString sprintf(PhpString format, @Nullable Object... values) {
        return format(format, values, 1);
    }

    @Builtin("vsprintf")
    public static PhpString vsprintf(PhpString format, PhpArray values) {
        return format(format, ArrayCopies.valuesOf(values), -1);
    }

    @Builtin("printf")
    static long printf(Request request, PhpString format, @Nullable Object... values) {
        return print(request, sprintf(format, values));
    }

    @Builtin("vprintf")
    static long vprintf(Request request, PhpString format, PhpArray values) {
        return print(request, vsprintf(format, values));
    }

    private static long print(Request request, PhpString text) {
        request.output.write(text);
        return text.length();
    }

    /**
     * Formats the values.
     *
     * @param precedingArguments how many of the built-in's arguments come before them, or -1 when they came in an array
     */
    public static PhpString format(PhpString format, @Nullable Object[] values, int precedingArguments) {
        FormatPlan plan = FormatPlan.recall(format);
        return plan != null && plan.needed() <= values.length
                ? plan.run(values)
                : new Printf(format, values).run(precedingArguments);
    }

    private PhpString run(int precedingArguments) {
        while (at < format.length()) {
            int percent = format.indexOf('%', at);
            int start = at;
            at = percent < 0 ? format.length() : percent + 1;
            if (percent < 0 || peek() == '%') {
                take(new FormatPlan.Step(format.substring(start, at++), null, 0));
            } else {
                readConversion(format.substring(start, percent));
            }
        }
        if (needed > values.length && precedingArguments < 0) {
            throw Errors.valueError(
                    "The arguments array must contain " + needed + " items, " + values.length + " given");
        } else if (needed > values.length) {
            throw Errors.exception(
                    "ArgumentCountError",
                    (needed + precedingArguments) + " arguments are required, " + (values.length + precedingArguments)
                            + " given");
        } else if (!hasStar) {
            new FormatPlan(format, steps.toArray(new FormatPlan.Step[0]), needed).remember();
        }
        return out.finish();
    }

    private void take(FormatPlan.Step step) {
        step.run(out, values);
        steps.add(step);
    }

    private int peek() {
        return Ascii.at(format, at);
    }

    private void readConversion(PhpString textBefore) {
        int position = readPosition();
        readFlags();
        int width = readAmount("Width", 0);
        int precision = width == MISSING ? MISSING : Conversion.NO_PRECISION;
        boolean cutsStrings = false;
        if (width != MISSING && peek() == '.') {
            at++;
            cutsStrings = peek() == '*' || Ascii.isDigit(peek());
            precision = readAmount("Precision", peek() == '*' ? -1 : 0);
        }
        if (precision == MISSING) {
            return;
        }
        at += peek() == 'l' ? 1 : 0;
        int index = claim(position);
        if (index < 0) {
            return;
        }
        int letter = peek();
        if (precision == -1 && !Conversion.isGeneral(letter)) {
            throw Errors.valueError("Precision -1 is only supported for %g, %G, %h and %H");
        } else if (at++ == format.length()) {
            throw Errors.valueError("Missing format specifier at end of string");
        }
        int filler = alignsLeft && padding == '0' && (letter == 'd' || letter == 'u') ? ' ' : padding;
        take(new FormatPlan.Step(
                textBefore,
                new Conversion(letter, width, precision, cutsStrings, filler, alignsLeft, alwaysSigned),
                index));
    }

    /** The index of a value, or -1 when too few were given. */
    private int claim(int position) {
        int index = position == NEXT_ARGUMENT ? nextValue++ : position;
        needed = Math.max(needed, index + 1);
        return index < values.length ? index : -1;
    }

    /** Negative when it does not fit. */
    private int readNumber() {
        long number = 0;
        for (; Ascii.isDigit(peek()); at++) {
            number = Math.min(number * 10 + peek() - '0', Integer.MAX_VALUE);
        }
        return number == Integer.MAX_VALUE ? -1 : (int) number;
    }

    private int readPosition() {
        int start = at;
        int number = readNumber();
        if (peek() != '$') {
            at = start;
            return NEXT_ARGUMENT;
        } else if (number <= 0) {
            throw Errors.valueError("Argument number specifier must be greater than zero and less than 2147483647");
        }
        at++;
        return number - 1;
    }

    private void readFlags() {
        padding = ' ';
        alignsLeft = false;
        alwaysSigned = false;
        for (; ; at++) {
            switch (peek()) {
                case ' ', '0' -> padding = peek();
                case '-' -> alignsLeft = true;
                case '+' -> alwaysSigned = true;
                case '\'' -> {
                    if (++at == format.length()) {
                        throw Errors.valueError("Missing padding character");
                    }
                    padding = peek();
                }
                default -> {
                    return;
                }
            }
        }
    }

    /** Reads a number or a {@code *}. It is MISSING when the star's value is. */
    private int readAmount(String what, int least) {
        long amount;
        if (peek() != '*') {
            amount = readNumber();
        } else {
            at++;
            hasStar = true;
            int index = claim(readPosition());
            if (index < 0) {
                return MISSING;
            } else if (!(values[index] instanceof Long)) {
                throw Errors.valueError(what + " must be an integer");
            }
            amount = (Long) values[index];
        }
        if (amount < least || amount > Integer.MAX_VALUE) {
            throw Errors.valueError(what + " must be between " + least + " and 2147483647");
        }
        return (int) amount;
    }
}
