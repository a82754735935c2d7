package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** Writes values as binary data. */
final class Packing {
    private static final int ALL = -1;

    private Packing() {}

    @Builtin("pack")
    static PhpString pack(PhpString format, @Nullable Object... values) {
        // A fault in the format is reported before any in the values.
        List<Runnable> steps = new ArrayList<>();
        ByteBuilder out = new ByteBuilder();
        int used = 0;
        int at = 0;
        while (at < format.length()) {
            char code = (char) format.byteAt(at++);
            long count = Ascii.at(format, at) == '*' ? ALL : Ascii.isDigit(Ascii.at(format, at)) ? 0 : 1;
            at += count == ALL ? 1 : 0;
            for (; count != ALL && Ascii.isDigit(Ascii.at(format, at)); at++) {
                count = Math.min(count * 10 + format.byteAt(at) - '0', Integer.MAX_VALUE + 1L);
            }
            if (BinaryField.size(code) > 0) {
                long end = count == ALL ? values.length : used + count;
                if (end > values.length) {
                    throw Errors.valueError("Type " + code + ": too few arguments");
                }
                Object[] numbers = Arrays.copyOfRange(values, used, (int) end);
                used = (int) end;
                steps.add(() -> {
                    for (Object number : numbers) {
                        BinaryField.write(code, number, out);
                    }
                });
            } else if (count > Integer.MAX_VALUE && code != 'X') {
                throw Errors.valueError("Type " + code + ": integer overflow in format string");
            } else if (code == 'x' || code == 'X' || code == '@') {
                if (count == ALL) {
                    warn(code, "'*' ignored");
                }
                long distance = Math.abs(count);
                steps.add(() -> move(code, distance, out));
            } else if ("aAZhH".indexOf(code) < 0) {
                throw Errors.valueError("Type " + code + ": unknown format code");
            } else if (used == values.length) {
                throw Errors.valueError("Type " + code + ": not enough arguments");
            } else {
                int width = (int) count;
                PhpString text = Convert.toPhpString(values[used++]);
                steps.add(() -> writeText(code, width, text, out));
            }
        }
        if (used < values.length) {
            Errors.builtinWarning((values.length - used) + " arguments unused");
        }
        steps.forEach(Runnable::run);
        return out.finish();
    }

    static void warn(char code, String problem) {
        Errors.builtinWarning("Type " + code + ": " + problem);
    }

    private static void move(char code, long distance, ByteBuilder out) {
        long target = code == '@' ? distance : out.length() + (code == 'x' ? distance : -distance);
        if (target < 0) {
            warn(code, "outside of string");
        }
        out.repeat(0, target - out.length());
        out.truncate((int) Math.max(target, 0));
    }

    private static void writeText(char code, int count, PhpString text, ByteBuilder out) {
        int terminator = code == 'Z' ? 1 : 0;
        int width = count == ALL ? text.length() + terminator : count;
        int length = Math.min(text.length(), Math.max(width - terminator, 0));
        if (code != 'h' && code != 'H') {
            out.append(text, 0, length).repeat(code == 'A' ? ' ' : 0, width - length);
            return;
        } else if (length < width) {
            warn(code, "not enough characters in string");
        }
        for (int i = 0; i < length; i += 2) {
            int first = nibble(code, text.byteAt(i));
            int second = i + 1 < length ? nibble(code, text.byteAt(i + 1)) : 0;
            out.append(code == 'H' ? first << 4 | second : second << 4 | first);
        }
    }

    private static int nibble(char code, int digit) {
        if (Ascii.isHexDigit(digit)) {
            return Ascii.digit(digit);
        }
        warn(code, "illegal hex digit " + (char) digit);
        return 0;
    }
}
