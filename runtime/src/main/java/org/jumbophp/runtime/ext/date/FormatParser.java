package org.jumbophp.runtime.ext.date;

/** Reads a date in a given format, for {@code createFromFormat}. */
final class FormatParser {
    private static final long UNSET = ParsedDate.UNSET;

    private final ParsedDate date = new ParsedDate();
    private final String text;
    private final String format;
    private final DateCursor cursor;
    private int index;
    private int start;
    private boolean allowsTrailing;

    private FormatParser(String format, String text) {
        this.format = format;
        this.text = text;
        cursor = new DateCursor(text);
    }

    static ParsedDate parse(String format, String text) {
        FormatParser parser = new FormatParser(format, text);
        parser.run();
        return parser.date;
    }

    private void run() {
        while (index < format.length() && !cursor.atEnd()) {
            start = cursor.position;
            read(format.charAt(index++));
        }
        start = cursor.position;
        if (!cursor.atEnd()) {
            (allowsTrailing ? date.warnings : date.errors).add(problem("Trailing data"));
        }
        for (; index < format.length(); index++) {
            if ("!|+*".indexOf(format.charAt(index)) < 0) {
                fail("Not enough data available to satisfy format");
                break;
            }
            read(format.charAt(index));
        }
        if (date.hour != UNSET || date.minute != UNSET || date.second != UNSET || date.micros != UNSET) {
            zeroUnsetTime();
        }
        if (date.hour > 23 || date.minute > 59 || date.second > 59) {
            date.warnings.add(problem("The parsed time was invalid"));
        }
        if (date.year != UNSET
                && date.month != UNSET
                && date.day != UNSET
                && !WallClock.isValid(date.year, date.month, date.day)) {
            date.warnings.add(problem("The parsed date was invalid"));
        }
    }

    private void zeroUnsetTime() {
        date.hour = ParsedDate.or(date.hour, 0);
        date.minute = ParsedDate.or(date.minute, 0);
        date.second = ParsedDate.or(date.second, 0);
        date.micros = ParsedDate.or(date.micros, 0);
    }

    private ParsedDate.Problem problem(String message) {
        return new ParsedDate.Problem(start, start < text.length() ? text.charAt(start) : 0, message);
    }

    private void fail(String message) {
        date.errors.add(problem(message));
    }

    private void require(boolean holds, String message) {
        if (!holds) {
            fail(message);
        }
    }

    private long number(int leastDigits, int mostDigits, String description) {
        require(DateCursor.isDigit(cursor.peek()), "Unexpected data found.");
        long number = cursor.number(mostDigits);
        if (cursor.digits < leastDigits) {
            fail("A " + description + " could not be found");
            return UNSET;
        }
        return number;
    }

    private long signed(int mostDigits) {
        require("0123456789+-".indexOf(cursor.peek()) >= 0, "Unexpected data found.");
        Long number = cursor.signedNumber(mostDigits);
        if (number == null) {
            date.errors.add(new ParsedDate.Problem(
                    0, ' ', cursor.digits == 0 ? "Found unexpected data" : "Number out of range"));
        }
        return number == null ? 0 : number;
    }

    private void read(char letter) {
        switch (letter) {
            case 'd', 'j' -> date.day = number(1, 2, "two digit day");
            case 'D', 'l' -> weekday();
            case 'S' -> cursor.skipDaySuffix();
            case 'z' -> dayOfYear();
            case 'm', 'n' -> date.month = number(1, 2, "two digit month");
            case 'M', 'F' -> {
                int month = cursor.month();
                require(month > 0, "A textual month could not be found");
                date.month = month > 0 ? month : date.month;
            }
            case 'y' -> {
                long year = number(1, 2, "two digit year");
                date.year = year == UNSET ? UNSET : year + (year < 70 ? 2000 : 1900);
            }
            case 'Y' -> date.year = number(1, 4, "four digit year");
            case 'x', 'X' -> date.year = signed(19);
            case 'g', 'h' -> {
                date.hour = number(1, 2, "two digit hour");
                require(date.hour <= 12, "Hour cannot be higher than 12");
            }
            case 'G', 'H' -> date.hour = number(1, 2, "two digit hour");
            case 'a', 'A' -> meridian();
            case 'i' -> date.minute = number(2, 2, "two digit minute");
            case 's' -> date.second = number(2, 2, "two digit second");
            case 'u' -> fraction(number(1, 6, "six digit microsecond"));
            case 'v' -> fraction(number(1, 3, "three digit millisecond"));
            case 'U' -> timestamp();
            case 'e', 'P', 'p', 'T', 'O' -> {
                date.zones = 1;
                date.zone = cursor.zone();
                require(date.zone != null, "The timezone could not be found in the database");
            }
            default -> readPunctuation(letter);
        }
    }

    private void readPunctuation(char letter) {
        switch (letter) {
            case ' ' -> cursor.skipSpace();
            case '#' -> require(cursor.takeAny(";:/.,-()"), "The separation symbol ([;:/.,-]) could not be found");
            case ';', ':', '/', '.', ',', '-', '(', ')' ->
                require(cursor.take(letter), "The separation symbol could not be found");
            case '!' -> {
                date.year = 1970;
                date.month = 1;
                date.day = 1;
                date.setMidnight();
                date.zone = date.zone == null || date.zone.region() != null ? null : date.zone;
            }
            case '|' -> {
                date.year = ParsedDate.or(date.year, 1970);
                date.month = ParsedDate.or(date.month, 1);
                date.day = ParsedDate.or(date.day, 1);
                zeroUnsetTime();
            }
            case '+' -> allowsTrailing = true;
            case '?' -> cursor.position++;
            case '*' -> {
                cursor.position++;
                cursor.skipUntil(" \t.,:;/-0123456789");
            }
            case '\\' -> {
                if (index == format.length()) {
                    fail("Escaped character expected");
                } else {
                    require(cursor.take(format.charAt(index++)), "The escaped character could not be found");
                }
            }
            default -> {
                require(cursor.peek() == letter, "The format separator does not match");
                cursor.position++;
            }
        }
    }

    private void weekday() {
        int weekday = DateCursor.weekdayOf(cursor.unit());
        require(weekday >= 0, "A textual day could not be found");
        if (weekday >= 0) {
            date.relative().hasWeekday = true;
            date.relative.weekday = weekday;
            date.relative.weekdayRule = Span.FROM_TODAY;
        }
    }

    private void dayOfYear() {
        long day = number(1, 3, "three digit day-of-year");
        if (day != UNSET && date.year == UNSET) {
            fail("A 'day of year' can only come after a year has been found");
        } else if (day != UNSET) {
            setDate(WallClock.ofDay(WallClock.epochDay(date.year, 1, day + 1), 0));
        }
    }

    private void setDate(WallClock clock) {
        date.year = clock.year();
        date.month = clock.month();
        date.day = clock.day();
    }

    private void meridian() {
        long hour = cursor.meridian(ParsedDate.or(date.hour, 0));
        if (hour == UNSET) {
            fail("A meridian could not be found");
        } else if (date.hour == UNSET) {
            fail("Meridian can only come after an hour has been found");
        } else {
            date.hour = hour;
        }
    }

    private void fraction(long digits) {
        if (digits != UNSET) {
            date.micros = digits * (long) Math.pow(10, 6 - cursor.digits);
        }
    }

    private void timestamp() {
        WallClock clock = WallClock.of(signed(24));
        setDate(clock);
        date.hour = clock.hour();
        date.minute = clock.minute();
        date.second = clock.second();
        date.zone = Zone.ofOffset(0);
        date.zones = 1;
    }
}
