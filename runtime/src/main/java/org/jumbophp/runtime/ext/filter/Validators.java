package org.jumbophp.runtime.ext.filter;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.pcre.Matching;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpString;

/** The filters that accept a value or refuse it. Each gives null to refuse. */
final class Validators {
    private Validators() {}

    static @Nullable Object apply(Filter filter, PhpString value) {
        if (filter.id() == FilterConstants.FILTER_VALIDATE_INT && ArrayKeys.isInteger(value)) {
            return within(filter, (Long) ArrayKeys.parse(value));
        }
        String text = value.toString();
        return switch ((int) filter.id()) {
            case FilterConstants.FILTER_VALIDATE_INT -> within(filter, integer(filter, trim(text)));
            case FilterConstants.FILTER_VALIDATE_FLOAT -> within(filter, real(filter, trim(text)));
            case FilterConstants.FILTER_VALIDATE_BOOL ->
                switch (trim(text).toLowerCase(Locale.ROOT)) {
                    case "1", "on", "yes", "true" -> Boolean.TRUE;
                    case "", "0", "off", "no", "false" -> Boolean.FALSE;
                    default -> null;
                };
            case FilterConstants.FILTER_VALIDATE_REGEXP -> matches(filter, value) ? value : null;
            case FilterConstants.FILTER_VALIDATE_DOMAIN ->
                Addresses.isDomain(text, filter.has(FilterConstants.FILTER_FLAG_HOSTNAME)) ? value : null;
            case FilterConstants.FILTER_VALIDATE_URL -> Addresses.isUrl(filter, value) ? value : null;
            case FilterConstants.FILTER_VALIDATE_EMAIL ->
                Addresses.isEmail(value, filter.has(FilterConstants.FILTER_FLAG_EMAIL_UNICODE)) ? value : null;
            case FilterConstants.FILTER_VALIDATE_IP -> Addresses.isIp(filter, text) ? value : null;
            default -> Addresses.isMac(text, oneCharacter(filter, "separator", 0)) ? value : null;
        };
    }

    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && " \t\r\n\013".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && " \t\r\n\013".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }

    private static PhpException badOption(String name, String problem) {
        return Errors.valueError(Errors.activeFunction() + "(): \"" + name + "\" option " + problem);
    }

    private static int oneCharacter(Filter filter, String name, int standard) {
        String text = filter.textOption(name);
        if (text != null && text.length() != 1) {
            throw badOption(name, "must be one character long");
        }
        return text == null ? standard : text.charAt(0);
    }

    private static boolean matches(Filter filter, PhpString value) {
        if (!(filter.option("regexp") instanceof PhpString pattern)) {
            throw badOption("regexp", "is missing");
        }
        return Long.valueOf(1).equals(Matching.match(Request.current(), pattern, value, null, 0, 0));
    }

    private static @Nullable Number within(Filter filter, @Nullable Number number) {
        return number == null
                        || compare(number, filter.option("min_range")) < 0
                        || compare(number, filter.option("max_range")) > 0
                ? null
                : number;
    }

    private static double compare(Number number, @Nullable Object bound) {
        return bound == null
                ? 0
                : number instanceof Long integer
                        ? Long.compare(integer, Convert.toLong(bound))
                        : number.doubleValue() - Convert.toDouble(bound);
    }

    private static @Nullable Long integer(Filter filter, String text) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int radix = 10;
        if (text.length() > 1 && text.charAt(0) == '0') {
            int mark = text.charAt(1) | 0x20;
            radix = mark == 'x' ? 16 : 8;
            start = mark == 'x' || mark == 'o' ? 2 : 1;
        }
        boolean isAllowed = radix == 10
                ? !text.startsWith("0", start) || text.length() == start + 1
                : filter.has(
                        radix == 8 ? FilterConstants.FILTER_FLAG_ALLOW_OCTAL : FilterConstants.FILTER_FLAG_ALLOW_HEX);
        if (!isAllowed || start == text.length() || Character.digit(text.charAt(start), radix) < 0) {
            return null;
        }
        try {
            return radix == 10 ? Long.parseLong(text) : Long.parseUnsignedLong(text.substring(start), radix);
        } catch (NumberFormatException refused) {
            return null;
        }
    }

    private static @Nullable Double real(Filter filter, String text) {
        if (text.isEmpty()) {
            return null;
        }
        int point = oneCharacter(filter, "decimal", '.');
        String thousands = Objects.requireNonNullElse(filter.textOption("thousand"), "',.");
        if (thousands.isEmpty()) {
            throw badOption("thousand", "must not be empty");
        }
        StringBuilder plain = new StringBuilder();
        int at = 0;
        int run = 0;
        boolean isGrouped = false;
        for (; at < text.length() && text.charAt(at) != point && (text.charAt(at) | 0x20) != 'e'; at++) {
            char c = text.charAt(at);
            if ((c >= '0' && c <= '9') || (at == 0 && (c == '+' || c == '-'))) {
                plain.append(c);
                run += c >= '0' ? 1 : 0;
            } else if (filter.has(FilterConstants.FILTER_FLAG_ALLOW_THOUSAND)
                    && thousands.indexOf(c) >= 0
                    && (run == 3 || (!isGrouped && run > 0 && run < 3))) {
                isGrouped = true;
                run = 0;
            } else {
                return null;
            }
        }
        boolean hasPoint = at < text.length() && text.charAt(at) == point;
        String whole = plain.append(hasPoint ? "." : "")
                .append(text, hasPoint ? at + 1 : at, text.length())
                .toString();
        Number number = isGrouped && run != 3 ? null : NumericStrings.parse(PhpString.of(whole));
        if (number == null
                || !Double.isFinite(number.doubleValue())
                || (number instanceof Double && number.doubleValue() == 0 && whole.matches(".*[1-9].*"))) {
            return null;
        }
        return number.doubleValue();
    }
}
