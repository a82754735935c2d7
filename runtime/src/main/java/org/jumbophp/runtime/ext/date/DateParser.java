package org.jumbophp.runtime.ext.date;

/** Reads free-form dates, one notation of {@link DateGrammar} at a time. */
final class DateParser {
    private final ParsedDate date = new ParsedDate();
    private final String text;
    private final DateCursor cursor;
    private int start;

    private DateParser(String text) {
        this.text = text;
        cursor = new DateCursor(text);
    }

    static ParsedDate parse(String text) {
        int from = 0;
        int to = text.length();
        while (from < to - 1 && isBlank(text.charAt(from))) {
            from++;
        }
        while (to > from + 1 && isBlank(text.charAt(to - 1))) {
            to--;
        }
        // Some notations must be followed by a space or by the end, which the NUL stands for.
        DateParser parser = new DateParser(text.substring(from, to).concat("\0"));
        if (text.isEmpty()) {
            parser.fail("Empty string");
        } else if (!text.equals("now")) {
            parser.run();
        }
        return parser.date;
    }

    private static boolean isBlank(char character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    private void run() {
        while (start < text.length()) {
            LongestMatch.Match match = DateGrammar.MATCHER.find(text, start);
            if (match == null) {
                fail("Unexpected character");
                start++;
                continue;
            }
            cursor.position = start;
            cursor.end = match.end();
            String recipe = DateGrammar.recipe(match.pattern());
            int step = 0;
            while (step < recipe.length() && follow(recipe.charAt(step))) {
                step++;
            }
            start = match.end();
        }
        if (date.times > 0 && (date.hour > 23 || date.minute > 59 || date.second > 59)) {
            date.warnings.add(problem("The parsed time was invalid"));
        }
        if (date.hasDate && !WallClock.isValid(ParsedDate.or(date.year, 0), date.month, date.day)) {
            date.warnings.add(problem("The parsed date was invalid"));
        }
    }

    private ParsedDate.Problem problem(String message) {
        return new ParsedDate.Problem(start, start < text.length() ? text.charAt(start) : 0, message);
    }

    private boolean fail(String message) {
        date.errors.add(problem(message));
        return false;
    }

    /** Takes one step of a recipe, and says whether the next may follow. */
    private boolean follow(char step) {
        switch (step) {
            case 'T' -> {
                return beginTime();
            }
            case 'D' -> {
                if (date.hasDate) {
                    return fail("Double date specification");
                }
                date.hasDate = true;
            }
            case 'y' -> shortYear();
            case 'Y' -> date.year = cursor.number(4);
            case 'X' -> date.year = signed(19);
            case 'm' -> date.month = cursor.number(2);
            case 'M' -> {
                cursor.skip(" \t-./");
                date.month = cursor.month();
            }
            case 'd' -> {
                date.day = cursor.number(2);
                cursor.skipDaySuffix();
            }
            case '1' -> date.day = 1;
            case 'j' -> {
                date.month = 1;
                date.day = cursor.number(3);
            }
            case 'W' -> isoWeek();
            case 'h' -> date.hour = cursor.number(2);
            case 'i' -> date.minute = cursor.number(2);
            case 's' -> date.second = cursor.number(2);
            case 't' -> time();
            case 'a' -> date.hour = cursor.meridian(date.hour);
            case 'N' -> date.hour = 12;
            case 'G' -> bareTimeOrYear();
            case 'B' -> quarterHour();
            case 'Z' -> zone();
            case 'z' -> {
                if (!cursor.atEnd()) {
                    zone();
                }
            }
            case '@' -> timestamp();
            default -> followRelative(step);
        }
        return true;
    }

    private void followRelative(char step) {
        switch (step) {
            case '0' -> forgetTime();
            case '-', '+' -> {
                forgetTime();
                date.relative().days = step == '-' ? -1 : 1;
            }
            case '<' -> ago();
            case 'l' -> weekday();
            case 'E' -> date.relative().edge = cursor.word().equals("last") ? Span.Edge.LAST_DAY : Span.Edge.FIRST_DAY;
            case 'O' -> {
                int amount = ordinal();
                date.relative().special =
                        amount > 0 ? Span.Special.NTH_WEEKDAY_OF_MONTH : Span.Special.LAST_WEEKDAY_OF_MONTH;
                add(amount, amount >= 0 ? Span.FROM_TODAY : Span.AFTER_TODAY, false);
            }
            case 'o' -> {
                int amount = ordinal();
                add(amount, amount == 0 ? Span.FROM_TODAY : Span.AFTER_TODAY, false);
            }
            case 'w' -> {
                add(ordinal(), Span.AFTER_TODAY, false);
                date.relative.weekdayRule = Span.IN_WEEK;
                date.relative.weekday = date.relative.hasWeekday ? date.relative.weekday : 1;
                date.relative.hasWeekday = true;
            }
            case 'r' -> add(signed(24), Span.FROM_TODAY, true);
            default -> throw new IllegalArgumentException("No step " + step);
        }
    }

    private long signed(int mostDigits) {
        Long number = cursor.signedNumber(mostDigits);
        if (number == null) {
            fail("Number out of range");
            return 0;
        }
        return number;
    }

    private boolean beginTime() {
        if (date.times > 0) {
            return fail("Double time specification");
        }
        date.times = 1;
        date.setMidnight();
        return true;
    }

    private void forgetTime() {
        date.times = 0;
        date.setMidnight();
    }

    private void shortYear() {
        long year = cursor.number(4);
        if (year != ParsedDate.UNSET) {
            date.year = cursor.digits < 4 && year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
        }
    }

    private void isoWeek() {
        long week = cursor.number(2);
        date.month = 1;
        date.day = 1;
        date.relative().days = WallClock.daysToIsoDate(date.year, week, ParsedDate.or(cursor.number(1), 1));
    }

    private void time() {
        date.hour = cursor.number(2);
        if (cursor.takeAny(":.")) {
            date.minute = cursor.number(2);
        }
        if (cursor.takeAny(":.")) {
            date.second = cursor.number(2);
        }
        if (cursor.takeAny(":.")) {
            date.micros = cursor.fraction();
        }
    }

    /** Four digits are a time, or a year once there is a time. */
    private void bareTimeOrYear() {
        if (date.times == 0) {
            date.hour = cursor.number(2);
            date.minute = cursor.number(2);
            date.second = 0;
        } else if (date.times == 1) {
            date.year = cursor.number(4);
        } else {
            fail("Double time specification");
            return;
        }
        date.times++;
    }

    private void quarterHour() {
        forgetTime();
        beginTime();
        boolean past = cursor.peek() == 'b';
        date.hour = cursor.number(2) - (past ? 0 : 1);
        date.minute = past ? 15 : 45;
        if (!cursor.atEnd()) {
            date.hour = cursor.meridian(date.hour);
        }
    }

    private boolean beginZone() {
        if (date.zones > 0) {
            (date.zones > 1 ? date.errors : date.warnings).add(problem("Double timezone specification"));
        }
        return date.zones++ == 0;
    }

    private void zone() {
        if (beginZone()) {
            date.zone = cursor.zone();
            if (date.zone == null) {
                fail("The timezone could not be found in the database");
            }
        }
    }

    private void timestamp() {
        date.hasDate = false;
        forgetTime();
        if (beginZone()) {
            long seconds = signed(24);
            long fraction = cursor.take('.') ? cursor.fraction() : 0;
            date.setTimestamp(seconds, text.charAt(start + 1) == '-' ? -fraction : fraction);
        }
    }

    private void ago() {
        date.relative = date.relative.times(-1);
        date.relative.weekday = date.relative.weekday == 0 ? -7 : -date.relative.weekday;
    }

    private void weekday() {
        Span relative = date.relative();
        int day = DateCursor.weekdayOf(cursor.unit());
        forgetTime();
        relative.hasWeekday = true;
        relative.weekday = day < 0 ? 1 : day;
        relative.weekdayRule = Math.max(relative.weekdayRule, Span.FROM_TODAY);
    }

    private int ordinal() {
        String word = cursor.word();
        return switch (word) {
            case "next" -> 1;
            case "last", "previous" -> -1;
            case "eight" -> 8;
            default -> DateGrammar.ORDINALS.indexOf(word);
        };
    }

    private void add(long amount, int weekdayRule, boolean keepsTime) {
        Span relative = date.relative();
        cursor.skipSpace();
        String unit = cursor.unit();
        switch (unit.endsWith("s") ? unit.substring(0, unit.length() - 1) : unit) {
            case "\u00c2\u00b5", "\u00c2\u00b5sec", "usec", "microsecond" -> relative.micros += amount;
            case "m", "msec", "millisecond" -> relative.micros += amount * 1000;
            case "sec", "second" -> relative.seconds += amount;
            case "min", "minute" -> relative.minutes += amount;
            case "hour" -> relative.hours += amount;
            case "day" -> relative.days += amount;
            case "week" -> relative.days += amount * 7;
            case "fortnight", "forthnight" -> relative.days += amount * 14;
            case "month" -> relative.months += amount;
            case "year" -> relative.years += amount;
            default -> {
                if (!keepsTime) {
                    forgetTime();
                }
                addNamedDays(amount, DateCursor.weekdayOf(unit), weekdayRule);
            }
        }
    }

    /** Counts one day of the week, or working days when none is named. */
    private void addNamedDays(long amount, int weekday, int weekdayRule) {
        Span relative = date.relative;
        if (weekday < 0) {
            relative.special = Span.Special.WEEKDAYS;
            relative.specialAmount = amount;
        } else {
            relative.hasWeekday = true;
            relative.days += (amount > 0 ? amount - 1 : amount) * 7;
            relative.weekday = weekday;
            relative.weekdayRule = weekdayRule;
        }
    }
}
