package org.jumbophp.runtime.ext.date;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;

/** Reads the numbers, names and zones of a date's text. */
final class DateCursor {
    private static final List<String> ROMAN_MONTHS =
            List.of("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii");

    private final String text;
    int position;
    int end;
    /** How many digits the last number had. */
    int digits;

    DateCursor(String text) {
        this.text = text;
        end = text.length();
    }

    static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isLetter(char character) {
        return character < 0x80 && Character.isLetter(character);
    }

    /** From 0 for Sunday, or -1. */
    static int weekdayOf(String lowercase) {
        for (int day = 0; day < WallClock.WEEKDAYS.size(); day++) {
            String name = Names.lower(WallClock.WEEKDAYS.get(day));
            boolean isShort = lowercase.length() == 3
                    || List.of("tues", "wednes", "thur", "thurs").contains(lowercase);
            if (isShort ? name.startsWith(lowercase) : lowercase.equals(name) || lowercase.equals(name.concat("s"))) {
                return day;
            }
        }
        return -1;
    }

    char peek() {
        return position < end ? text.charAt(position) : 0;
    }

    boolean atEnd() {
        return peek() == 0;
    }

    boolean take(char wanted) {
        boolean found = !atEnd() && peek() == wanted;
        position += found ? 1 : 0;
        return found;
    }

    boolean takeAny(String wanted) {
        return wanted.indexOf(peek()) >= 0 && take(peek());
    }

    boolean takeWord(String wanted) {
        boolean found =
                position + wanted.length() <= end && text.regionMatches(true, position, wanted, 0, wanted.length());
        position += found ? wanted.length() : 0;
        return found;
    }

    void skip(String characters) {
        while (!atEnd() && characters.indexOf(peek()) >= 0) {
            position++;
        }
    }

    void skipUntil(String characters) {
        while (!atEnd() && characters.indexOf(peek()) < 0) {
            position++;
        }
    }

    void skipSpace() {
        do {
            skip(" \t");
        } while (takeWord("\u00c2\u00a0") || takeWord("\u00e2\u0080\u00af"));
    }

    void skipDaySuffix() {
        for (String suffix : List.of("st", "nd", "rd", "th")) {
            if (takeWord(suffix)) {
                return;
            }
        }
    }

    /** The next number, whatever comes before it, or ParsedDate.UNSET. It saturates. */
    long number(int mostDigits) {
        skipUntil("0123456789");
        long value = 0;
        for (digits = 0; digits < mostDigits && isDigit(peek()); digits++) {
            int digit = text.charAt(position++) - '0';
            value = value > (Long.MAX_VALUE - digit) / 10 ? Long.MAX_VALUE : value * 10 + digit;
        }
        return digits == 0 ? ParsedDate.UNSET : value;
    }

    /** Null when there is no number, or it is out of range. */
    @Nullable
    Long signedNumber(int mostDigits) {
        skipUntil("0123456789+-");
        boolean negative = false;
        while (peek() == '+' || peek() == '-') {
            negative ^= text.charAt(position++) == '-';
        }
        number(mostDigits);
        try {
            return Long.valueOf((negative ? "-" : "").concat(text.substring(position - digits, position)));
        } catch (NumberFormatException unusable) {
            return null;
        }
    }

    /** The digits after a decimal point, in microseconds. */
    long fraction() {
        long micros = isDigit(peek()) ? number(6) * (long) Math.pow(10, 6 - digits) : 0;
        skip("0123456789");
        return micros;
    }

    String word() {
        int start = position;
        while (isLetter(peek())) {
            position++;
        }
        return Names.lower(text.substring(start, position));
    }

    String unit() {
        int start = position;
        skipUntil(" ,\t;:/.-()");
        return Names.lower(text.substring(start, position));
    }

    /** From 1, or 0 for a word that is no month. */
    int month() {
        String word = word();
        for (int month = 0; month < WallClock.MONTHS.size(); month++) {
            String name = WallClock.MONTHS.get(month);
            boolean isShort = word.length() == 3 || word.equals("sept");
            if (isShort ? name.regionMatches(true, 0, word, 0, word.length()) : name.equalsIgnoreCase(word)) {
                return month + 1;
            }
        }
        return ROMAN_MONTHS.indexOf(word) + 1;
    }

    /** The hour of the day that the next "am" or "pm" makes of an hour, or ParsedDate.UNSET. */
    long meridian(long hour) {
        skipUntil("AaPp");
        boolean morning = takeAny("Aa");
        if (!morning && !takeAny("Pp")) {
            return ParsedDate.UNSET;
        }
        boolean dotted = take('.');
        if (!takeAny("Mm")) {
            return ParsedDate.UNSET;
        } else if (dotted) {
            take('.');
        }
        return hour == 12 ? (morning ? 0 : 12) : hour + (morning ? 0 : 12);
    }

    @Nullable
    Zone zone() {
        skip(" \t(");
        if (position + "GMT".length() < end
                && (text.startsWith("GMT+", position) || text.startsWith("GMT-", position))) {
            position += "GMT".length();
        }
        int start = position;
        Zone zone;
        if (takeAny("+-")) {
            skip("0123456789:");
            long offset = offsetOf(text.substring(start + 1, position));
            zone = offset < 0 ? null : Zone.ofOffset((int) (text.charAt(start) == '-' ? -offset : offset));
        } else {
            while (isLetter(peek()) || isDigit(peek()) || "/_-+".indexOf(peek()) >= 0) {
                position++;
            }
            zone = Zone.named(text.substring(start, position));
        }
        skip(")");
        return zone;
    }

    /** In seconds, or -1. */
    private static long offsetOf(String spelled) {
        int length = spelled.length();
        int colon = spelled.indexOf(':');
        if (length >= 1 && length <= 2) {
            return leading(spelled, 0) * WallClock.HOUR;
        } else if (length >= 3 && length <= 5 && (colon == 1 || colon == 2) && (length < 5 || colon == 2)) {
            return WallClock.seconds(leading(spelled, 0), leading(spelled, colon + 1), 0);
        } else if (length == 3 || length == 4) {
            return WallClock.seconds(leading(spelled, 0) / 100, leading(spelled, 0) % 100, 0);
        } else if (length == 6) {
            return WallClock.seconds(
                    leading(spelled, 0) / 10_000, leading(spelled, 0) / 100 % 100, leading(spelled, 0) % 100);
        } else if (length == 8 && colon == 2 && spelled.charAt(5) == ':') {
            return WallClock.seconds(leading(spelled, 0), leading(spelled, 3), leading(spelled, 6));
        }
        return -1;
    }

    private static long leading(String spelled, int from) {
        long value = 0;
        for (int i = from; i < spelled.length() && isDigit(spelled.charAt(i)); i++) {
            value = value * 10 + spelled.charAt(i) - '0';
        }
        return value;
    }
}
