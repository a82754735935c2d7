package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads values from binary data. */
final class Unpacking {
    private static final int ALL = -1;

    private final PhpArray result = new PhpArray();
    private final PhpString input;
    private final int start;
    private int position;

    private Unpacking(PhpString input, int start) {
        this.input = input;
        this.start = start;
        position = start;
    }

    @Builtin(value = "unpack", returns = "array|false")
    static @Nullable PhpArray unpack(PhpString format, PhpString string, @Default("0") long offset) {
        if (offset < 0 || offset > string.length()) {
            throw Errors.argumentError(3, "must be contained in argument #2 ($data)");
        }
        Unpacking reader = new Unpacking(string, (int) offset);
        int at = 0;
        while (at < format.length()) {
            char code = (char) format.byteAt(at++);
            long count = Ascii.at(format, at) == '*' ? ALL : Ascii.isDigit(Ascii.at(format, at)) ? 0 : 1;
            at += count == ALL ? 1 : 0;
            for (; count != ALL && Ascii.isDigit(Ascii.at(format, at)); at++) {
                count = count * 10 + format.byteAt(at) - '0';
                if (count > Integer.MAX_VALUE) {
                    Packing.warn(code, "integer overflow");
                    return null;
                }
            }
            int slash = format.indexOf('/', at);
            int end = slash < 0 ? format.length() : slash;
            if (!reader.read(code, (int) count, format.substring(at, Math.min(end, at + 200)))) {
                return null;
            }
            at = end + 1;
        }
        return reader.result;
    }

    private boolean has(char code, long size) {
        int left = input.length() - position;
        if (size > left) {
            Packing.warn(
                    code,
                    "not enough input values, need " + size + " values but only " + left
                            + (left == 1 ? " was" : " were") + " provided");
        }
        return size <= left;
    }

    private boolean read(char code, int count, PhpString name) {
        int size = code == 'x' ? 1 : BinaryField.size(code);
        if (size > 0) {
            long repeats = count == ALL ? (input.length() - position) / size : count;
            for (long i = 1; i <= repeats; i++) {
                if (!has(code, size)) {
                    return false;
                }
                if (code != 'x') {
                    result.put(
                            name.isEmpty() ? (Object) i : count == 1 ? name : name.concat(PhpString.of(i)),
                            BinaryField.read(code, input.bytes(), position));
                }
                position += size;
            }
            return true;
        } else if (code == 'X' || code == '@') {
            move(code, count);
            return true;
        } else if ("aAZhH".indexOf(code) < 0) {
            throw Errors.valueError("Invalid format type " + code);
        }
        boolean isHex = code == 'h' || code == 'H';
        long width = count == ALL ? input.length() - position : isHex ? (count + 1L) / 2 : count;
        if (!has(code, width)) {
            return false;
        }
        PhpString field = input.substring(position, position + (int) width);
        result.put(
                name.isEmpty() ? (Object) 1L : name,
                isHex ? toHex(code, field, count == ALL ? 2 * width : count) : trim(code, field));
        position += (int) width;
        return true;
    }

    private void move(char code, int count) {
        if (count == ALL) {
            Packing.warn(code, code == '@' ? "outside of string" : "'*' ignored");
        }
        long target = code == '@' ? (count == ALL ? position : start + (long) count) : position - Math.abs(count);
        if (target > input.length()) {
            Packing.warn(code, "outside of string");
        }
        position = target > input.length() ? position : (int) Math.max(target, start);
    }

    private static PhpString trim(char code, PhpString field) {
        int end = code == 'Z' && field.indexOf(0, 0) >= 0 ? field.indexOf(0, 0) : field.length();
        while (code == 'A' && end > 0 && "\0 \t\r\n".indexOf(field.byteAt(end - 1)) >= 0) {
            end--;
        }
        return field.substring(0, end);
    }

    private static PhpString toHex(char code, PhpString field, long digits) {
        byte[] out = PhpString.allocate(digits);
        for (int i = 0; i < out.length; i++) {
            out[i] = (byte) Character.forDigit(field.byteAt(i / 2) >> ((i % 2 == 0) == (code == 'H') ? 4 : 0) & 15, 16);
        }
        return PhpString.wrap(out);
    }
}
