package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/**
 * A setting's number, such as {@code 128M} or {@code 0x10}.
 *
 * @param problem what PHP warns of when the text is not quite one
 */
public record Quantity(long value, @Nullable String problem) {
    private static final int MAX_PLAIN_DIGITS = 18;
    private static final String COMPATIBLE = " for backwards compatibility";

    public static Quantity parse(String text) {
        // Built-ins read their limits at each call, and those are plain numbers.
        long plain = 0;
        int at = 0;
        for (;
                at < text.length()
                        && at < MAX_PLAIN_DIGITS
                        && text.charAt(at) >= (at == 0 ? '1' : '0')
                        && text.charAt(at) <= '9';
                at++) {
            plain = plain * 10 + text.charAt(at) - '0';
        }
        return at == text.length() ? new Quantity(plain, null) : parseFully(text);
    }

    private static Quantity parseFully(String text) {
        String trimmed = text.strip();
        if (trimmed.isEmpty()) {
            return new Quantity(0, null);
        }
        boolean negative = trimmed.charAt(0) == '-';
        int start = negative || trimmed.charAt(0) == '+' ? 1 : 0;
        int radix = 10;
        if (start == trimmed.length() || !Character.isDigit(trimmed.charAt(start))) {
            return invalid(0, text, ": no valid leading digits, interpreting as \"0\"" + COMPATIBLE);
        }
        if (trimmed.charAt(start) == '0' && start + 1 < trimmed.length()) {
            char prefix = trimmed.charAt(start + 1);
            int known = "xob".indexOf(Character.toLowerCase(prefix));
            radix = known == 0 ? 16 : known == 2 ? 2 : 8;
            start += known >= 0 ? 2 : 0;
            if (known < 0 && !Character.isDigit(prefix) && shiftOf(prefix) == 0) {
                return new Quantity(0, "Invalid prefix \"0" + prefix + "\", interpreting as \"0\"" + COMPATIBLE);
            }
        }
        return parseDigits(text, trimmed, start, radix, negative);
    }

    private static Quantity parseDigits(String text, String trimmed, int start, int radix, boolean negative) {
        int end = start;
        long magnitude = 0;
        boolean overflows = false;
        while (end < trimmed.length() && Character.digit(trimmed.charAt(end), radix) >= 0) {
            int digit = Character.digit(trimmed.charAt(end++), radix);
            boolean wraps = Long.compareUnsigned(magnitude, Long.divideUnsigned(-1L - digit, radix)) > 0;
            magnitude = wraps ? -1 : magnitude * radix + digit;
            overflows |= magnitude < 0 && !(negative && magnitude == Long.MIN_VALUE);
        }
        if (end == start) {
            return invalid(0, text, ": no digits after base prefix, interpreting as \"0\"" + COMPATIBLE);
        }
        long value = negative && !overflows ? -magnitude : magnitude;
        String suffix = trimmed.substring(end).strip();
        int shift = suffix.isEmpty() ? 0 : shiftOf(suffix.charAt(suffix.length() - 1));
        if (!suffix.isEmpty() && (shift == 0 || suffix.length() > 1)) {
            String read = escape(text.substring(0, text.lastIndexOf(suffix)));
            String last = escape(suffix.substring(suffix.length() - 1));
            String reason = shift == 0
                    ? ": unknown multiplier \"" + last + "\", interpreting as \"" + read
                    : ", interpreting as \"" + read + last;
            return invalid(value << shift, text, reason + "\"" + COMPATIBLE);
        }
        if (overflows || value << shift >> shift != value) {
            return invalid(value << shift, text, ": value is out of range, using overflow result" + COMPATIBLE);
        }
        return new Quantity(value << shift, null);
    }

    private static int shiftOf(char suffix) {
        return ("kmg".indexOf(Character.toLowerCase(suffix)) + 1) * 10;
    }

    private static String escape(String text) {
        return Backtrace.escape(PhpString.of(text));
    }

    private static Quantity invalid(long value, String text, String reason) {
        return new Quantity(value, "Invalid quantity \"" + escape(text) + "\"" + reason);
    }

    /** The number that a setting is being changed to, with PHP's warning if the text is not quite one. */
    public static long ofSetting(String name, @Nullable String text) {
        Quantity quantity = parse(text == null ? "" : text);
        if (quantity.problem != null) {
            Errors.warning("Invalid \"" + name + "\" setting. " + quantity.problem);
        }
        return quantity.value;
    }
}
