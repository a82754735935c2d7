package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** UTF-7, and the stricter form that IMAP uses for the names of mailboxes. */
final class Utf7Encoding extends Encoding {
    private final boolean isImap;
    private final char shift;
    private final String digits;

    Utf7Encoding(String names, boolean isImap) {
        super(names);
        this.isImap = isImap;
        shift = isImap ? '&' : '+';
        digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+" + (isImap ? ',' : '/');
    }

    private boolean isDirect(int c) {
        return isImap
                ? c >= ' ' && c <= '~'
                : c != '+' && (digits.indexOf(c) >= 0 || "\0\t\n\r '(),-.:?".indexOf(c) >= 0);
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        int at = 0;
        while (at < end) {
            int c = bytes[at++];
            if (c != shift) {
                text.add(isDirect(c) || (!isImap && c > ' ' && c <= '~') ? c : CodePoints.BAD);
            } else if (at < end && bytes[at] == '-') {
                text.add(c);
                at++;
            } else {
                at = decodeShifted(bytes, at, end, text);
            }
        }
    }

    private int decodeShifted(byte[] bytes, int from, int end, CodePoints text) {
        int bits = 0;
        int count = 0;
        char high = 0;
        int at = from;
        for (; at < end && digits.indexOf(bytes[at]) >= 0; at++) {
            bits = bits << 6 | digits.indexOf(bytes[at]);
            count += 6;
            if (count < 16) {
                continue;
            }
            count -= 16;
            char unit = (char) (bits >> count);
            if (high != 0) {
                text.add(Character.isLowSurrogate(unit) ? Character.toCodePoint(high, unit) : CodePoints.BAD);
            }
            if (!Character.isSurrogate(unit) || (high == 0 && Character.isLowSurrogate(unit))) {
                text.add(
                        Character.isSurrogate(unit) || (isImap && isDirect(unit) && unit != shift)
                                ? CodePoints.BAD
                                : unit);
            }
            high = Character.isHighSurrogate(unit) ? unit : 0;
        }
        boolean isClosed = at < end && bytes[at] == '-';
        if (high != 0 || count >= 6 || (bits & ((1 << count) - 1)) != 0 || (isImap && !isClosed)) {
            text.add(CodePoints.BAD);
        }
        return isClosed || isImap ? at + 1 : at;
    }

    @Override
    boolean isValid(PhpString string) {
        for (int at = string.indexOf(shift, 0);
                at >= 0 && at + 1 < string.length();
                at = string.indexOf(shift, at + 1)) {
            int start = ++at;
            while (at < string.length() && digits.indexOf(string.byteAt(at)) >= 0) {
                at++;
            }
            if (at == start && string.byteAt(at) != '-') {
                return false;
            }
        }
        return (isImap || (string.indexOf('~', 0) < 0 && string.indexOf('\\', 0) < 0)) && super.isValid(string);
    }

    @Override
    boolean isStateful() {
        return true;
    }

    @Override
    Writer writer(ByteBuilder output) {
        return new Writer() {
            private boolean isShifted;
            private int bits;
            private int count;

            @Override
            public boolean write(int c) {
                if (!Character.isValidCodePoint(c)) {
                    return false;
                } else if (isDirect(c)) {
                    leave(isImap || c == '-' || digits.indexOf(c) >= 0);
                    output.append(c).repeat('-', c == shift ? 1 : 0);
                    return true;
                }
                output.repeat(shift, isShifted ? 0 : 1);
                isShifted = true;
                for (char unit : Character.toChars(c)) {
                    bits = bits << 16 | unit;
                    for (count += 16; count >= 6; count -= 6) {
                        output.append(digits.charAt(bits >> (count - 6) & 0x3F));
                    }
                }
                return true;
            }

            private void leave(boolean needsHyphen) {
                output.repeat(digits.charAt(bits << (6 - count) & 0x3F), count > 0 ? 1 : 0)
                        .repeat('-', isShifted && needsHyphen ? 1 : 0);
                isShifted = false;
                count = 0;
            }

            @Override
            public void finish() {
                leave(true);
            }
        };
    }
}
