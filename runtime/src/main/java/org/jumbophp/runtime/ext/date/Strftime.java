package org.jumbophp.runtime.ext.date;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;

/** {@code strftime}, in the C locale. */
final class Strftime {
    private static final String DEPRECATION = "8.1, use IntlDateFormatter::format() instead";
    private static final Zone GMT = new Zone(Zone.ABBREVIATION, "GMT", 0, false, null);

    private Strftime() {}

    @Builtin(value = "strftime", returns = "string|false", deprecated = DEPRECATION)
    static @Nullable String local(String format, @Default("null") @Nullable Long timestamp) {
        return format.isEmpty() ? null : format(format, Moment.at(timestamp, DateState.defaultZone()));
    }

    @Builtin(value = "gmstrftime", returns = "string|false", deprecated = DEPRECATION)
    static @Nullable String universal(String format, @Default("null") @Nullable Long timestamp) {
        return format.isEmpty() ? null : format(format, Moment.at(timestamp, GMT));
    }

    private static String format(String format, Moment moment) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            int start = i;
            if (format.charAt(i) != '%' || i + 1 == format.length()) {
                out.append(format.charAt(i));
                continue;
            }
            char flag = "-_0^EO".indexOf(format.charAt(i + 1)) >= 0 && i + 2 < format.length() ? format.charAt(++i) : 0;
            String text = convert(format.charAt(++i), moment);
            out.append(text == null ? format.substring(start, i + 1) : adjust(text, flag));
        }
        return out.toString();
    }

    private static String adjust(String text, char flag) {
        int padding = 0;
        while (padding < text.length() - 1 && (text.charAt(padding) == '0' || text.charAt(padding) == ' ')) {
            padding++;
        }
        return switch (flag) {
            case '-' -> text.substring(padding);
            case '_' -> " ".repeat(padding) + text.substring(padding);
            case '0' -> "0".repeat(padding) + text.substring(padding);
            case '^' -> text.toUpperCase(Locale.ROOT);
            default -> text;
        };
    }

    private static @Nullable String convert(char letter, Moment moment) {
        WallClock clock = moment.wallClock();
        int simple = "aAbhBdGHImMpPsSuVwyYzZ".indexOf(letter);
        if (simple >= 0) {
            return DateFormatter.format("DlMMFdoHhmiAaUsNWwyYOT".substring(simple, simple + 1), moment)
                    .toString();
        }
        return switch (letter) {
            case 'c' -> format("%a %b %e %T %Y", moment);
            case 'C' -> Digits.padded(clock.year() / 100, 2);
            case 'D', 'x' -> format("%m/%d/%y", moment);
            case 'e' -> format("%_d", moment);
            case 'F' -> format("%Y-%m-%d", moment);
            case 'g' -> Digits.padded(Math.floorMod(clock.thursday().year(), 100), 2);
            case 'j' -> Digits.padded(clock.dayOfYear() + 1L, 3);
            case 'k' -> format("%_H", moment);
            case 'l' -> format("%_I", moment);
            case 'n' -> "\n";
            case 'r' -> format("%I:%M:%S %p", moment);
            case 'R' -> format("%H:%M", moment);
            case 't' -> "\t";
            case 'T', 'X' -> format("%H:%M:%S", moment);
            case 'U' -> Digits.padded((clock.dayOfYear() + 7 - clock.weekday()) / 7, 2);
            case 'W' -> Digits.padded((clock.dayOfYear() + 8 - clock.isoWeekday()) / 7, 2);
            case '%' -> "%";
            default -> null;
        };
    }
}
