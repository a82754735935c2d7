package org.jumbophp.runtime.ext.standard;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Reads formatted text. */
public final class Scanf {
    private final PhpString input;
    private int at;
    private int limit;

    /** Whether the input ran out before the format did. */
    private boolean exhausted;

    private Scanf(PhpString input) {
        this.input = input;
    }

    @Builtin(value = "sscanf", returns = "array|int|null")
    public static @Nullable Object scan(
            PhpString string, PhpString format, @Type(value = "mixed", checked = false) Reference... vars) {
        ScanFormat parsed = new ScanFormat(format, vars.length);
        Object[] results = new Object[parsed.resultCount];
        Scanf scanner = new Scanf(string);
        long converted = 0;
        for (ScanFormat.Directive directive : parsed.directives) {
            Object value = scanner.read(directive);
            if (value == null) {
                break;
            }
            converted += value instanceof Boolean ? 0 : 1;
            if (directive.target() >= 0) {
                results[directive.target()] = value;
                if (vars.length > 0) {
                    vars[directive.target()].set(value);
                }
            }
        }
        if (scanner.exhausted && converted == 0) {
            return vars.length > 0 ? Long.valueOf(-1) : null;
        }
        return vars.length > 0 ? (Object) converted : PhpArray.of(results);
    }

    private int peek() {
        return at < limit ? Ascii.at(input, at) : 0;
    }

    /** The value read, true for a match that has none, or null for a mismatch. */
    private @Nullable Object read(ScanFormat.Directive directive) {
        char kind = directive.kind();
        limit = input.length();
        if (kind == 'n') {
            return (long) at;
        }
        while (kind != 'c' && kind != '[' && kind != ScanFormat.LITERAL && Ascii.isSpace(peek())) {
            at++;
        }
        if (kind == ScanFormat.SPACE) {
            return true;
        } else if (peek() == 0) {
            exhausted = true;
            return null;
        } else if (kind == ScanFormat.LITERAL) {
            return input.byteAt(at++) == directive.width() ? Boolean.TRUE : null;
        }
        boolean isText = kind == 'c' || kind == 's' || kind == '[';
        int width = directive.width() > 0 ? directive.width() : kind == 'c' ? 1 : limit;
        limit = at + Math.min(limit - at, isText ? width : Math.min(width, 63));
        if (!isText) {
            return "feEg".indexOf(kind) >= 0 ? readFloat() : readInteger(kind);
        }
        int start = at;
        while (peek() != 0 && (kind == '[' ? directive.members().get(peek()) : !Ascii.isSpace(peek()))) {
            at++;
        }
        return kind == '[' && at == start ? null : input.substring(start, at);
    }

    private void skipSign() {
        at += peek() == '+' || peek() == '-' ? 1 : 0;
    }

    private int skipDigits(int base) {
        int start = at;
        while (Ascii.digit(peek()) < base) {
            at++;
        }
        return at - start;
    }

    private @Nullable Object readInteger(char kind) {
        boolean negative = peek() == '-';
        skipSign();
        int base = kind == 'x' || kind == 'X' ? 16 : kind == 'o' || (kind == 'i' && peek() == '0') ? 8 : 10;
        if ((base == 16 || kind == 'i')
                && peek() == '0'
                && at + 2 < limit
                && Ascii.lower(input.byteAt(at + 1)) == 'x'
                && Ascii.isHexDigit(input.byteAt(at + 2))) {
            at += 2;
            base = 16;
        }
        int digits = skipDigits(base);
        if (digits == 0) {
            exhausted = Ascii.at(input, at) == 0;
            return null;
        }
        BigInteger magnitude = new BigInteger(input.substring(at - digits, at).toString(), base);
        BigInteger value = negative ? magnitude.negate() : magnitude;
        if (kind != 'u') {
            return value.bitLength() < 64 ? value.longValue() : negative ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
        long unsigned = magnitude.bitLength() > 64 ? -1 : value.longValue();
        return unsigned < 0 ? PhpString.of(Long.toUnsignedString(unsigned)) : (Object) unsigned;
    }

    private @Nullable Object readFloat() {
        int start = at;
        skipSign();
        int digits = skipDigits(10);
        if (peek() == '.') {
            at++;
            digits += skipDigits(10);
        }
        if (digits == 0) {
            exhausted = Ascii.at(input, at) == 0;
            return null;
        }
        int end = at;
        if (Ascii.lower(peek()) == 'e') {
            at++;
            skipSign();
            at = skipDigits(10) > 0 ? at : end;
        }
        return Double.parseDouble(input.substring(start, at).toString());
    }
}
