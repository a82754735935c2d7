package org.jumbophp.runtime.ext.standard;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads a time by a {@code strftime} format, in the C locale. */
final class TimeScanner {
    private static final List<String> FIELDS = List.of("sec", "min", "hour", "mday", "mon", "year", "wday", "yday");

    private final Map<String, Long> fields = new HashMap<>();
    private final PhpString input;
    private int at;
    private boolean isHalfDay;
    private boolean isAfternoon;

    private TimeScanner(PhpString input) {
        this.input = input;
    }

    @Builtin(
            value = "strptime",
            returns = "array|false",
            deprecated =
                    "8.2, use date_parse_from_format() (for locale-independent parsing), or IntlDateFormatter::parse() (for locale-dependent parsing) instead")
    static @Nullable PhpArray parse(PhpString timestamp, String format) {
        TimeScanner scanner = new TimeScanner(timestamp);
        return scanner.scan(format) ? scanner.finish() : null;
    }

    private long field(String name) {
        return fields.getOrDefault(name, 0L);
    }

    private PhpArray finish() {
        if (isHalfDay) {
            fields.put("hour", field("hour") % 12 + (isAfternoon ? 12 : 0));
        }
        if (fields.containsKey("year") || fields.containsKey("mon") || fields.containsKey("mday")) {
            LocalDate newYear = LocalDate.ofYearDay(1900 + (int) field("year"), 1);
            LocalDate date = newYear.plusMonths(field("mon")).plusDays(field("mday") - 1);
            fields.putIfAbsent("wday", date.getDayOfWeek().getValue() % 7L);
            fields.putIfAbsent("yday", date.toEpochDay() - newYear.toEpochDay());
        }
        PhpArray result = new PhpArray();
        for (String name : FIELDS) {
            result.put("tm_" + name, field(name));
        }
        result.put("unparsed", input.substring(at));
        return result;
    }

    private boolean scan(String format) {
        int next = 0;
        while (next < format.length()) {
            char value = format.charAt(next++);
            if (!(value == '%' && next < format.length()
                    ? convert(format.charAt(next++))
                    : Ascii.isSpace(value) ? skipSpace() : skip(String.valueOf(value)))) {
                return false;
            }
        }
        return true;
    }

    private boolean skipSpace() {
        while (Ascii.isSpace(Ascii.at(input, at))) {
            at++;
        }
        return true;
    }

    private boolean skip(String text) {
        boolean found = input.toString().regionMatches(true, at, text, 0, text.length());
        at += found ? text.length() : 0;
        return found;
    }

    private boolean convert(char kind) {
        isHalfDay = kind == 'I' || kind == 'l' || (isHalfDay && kind != 'H' && kind != 'k');
        return switch (kind) {
            case 'S' -> number("sec", 0, 61, 0);
            case 'M' -> number("min", 0, 59, 0);
            case 'H', 'k' -> number("hour", 0, 23, 0);
            case 'I', 'l' -> number("hour", 1, 12, 0);
            case 'd', 'e' -> number("mday", 1, 31, 0);
            case 'm' -> number("mon", 1, 12, 1);
            case 'Y' -> number("year", 0, 9999, 1900);
            case 'y' -> number("year", 0, 99, 0) && fields.merge("year", field("year") < 69 ? 100L : 0L, Long::sum) > 0;
            case 'w' -> number("wday", 0, 6, 0);
            case 'j' -> number("yday", 1, 366, 1);
            case 'a', 'A' -> name("wday", LocaleItems.DAY_1, 7);
            case 'b', 'B', 'h' -> name("mon", LocaleItems.MON_1, 12);
            case 'p' -> {
                isAfternoon = skip("PM");
                yield isAfternoon || skip("AM");
            }
            case 'c' -> scan(LocaleItems.describe(LocaleItems.D_T_FMT));
            case 'D', 'x' -> scan(LocaleItems.describe(LocaleItems.D_FMT));
            case 'T', 'X' -> scan(LocaleItems.describe(LocaleItems.T_FMT));
            case 'r' -> scan(LocaleItems.describe(LocaleItems.T_FMT_AMPM));
            case 'F' -> scan("%Y-%m-%d");
            case 'R' -> scan("%H:%M");
            case 'Z', 'z' -> {
                skipSpace();
                while (Ascii.at(input, at) > ' ') {
                    at++;
                }
                yield true;
            }
            case 'n', 't' -> skipSpace();
            default -> kind == '%' && skip("%");
        };
    }

    private boolean number(String name, int least, int most, int origin) {
        skipSpace();
        int start = at;
        long value = 0;
        while (at - start < Integer.toString(most).length()
                && value * 10 <= most
                && Ascii.isDigit(Ascii.at(input, at))) {
            value = value * 10 + input.byteAt(at++) - '0';
        }
        fields.put(name, value - origin);
        return at > start && value >= least && value <= most;
    }

    private boolean name(String field, int firstItem, int count) {
        for (long index = 0; index < count; index++) {
            String name = LocaleItems.describe(firstItem + index);
            if (skip(name) || skip(name.substring(0, 3))) {
                fields.put(field, index);
                return true;
            }
        }
        return false;
    }
}
