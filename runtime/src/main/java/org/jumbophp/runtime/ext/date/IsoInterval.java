package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;

/** An ISO 8601 interval, such as {@code R4/2012-07-01T00:00:00Z/P7D}. Any of its parts may be missing. */
final class IsoInterval {
    @Nullable
    Moment start;

    @Nullable
    Moment end;

    @Nullable
    Span period;

    long recurrences;

    private IsoInterval() {}

    /** Null for text that is malformed. */
    static @Nullable IsoInterval parse(String text) {
        IsoInterval interval = new IsoInterval();
        DateCursor cursor = new DateCursor(text.trim());
        boolean valid = !cursor.atEnd();
        while (valid && !cursor.atEnd()) {
            if (cursor.take('R')) {
                valid = DateCursor.isDigit(cursor.peek());
                interval.recurrences = cursor.number(9);
            } else if (cursor.take('P')) {
                interval.period = period(cursor);
                valid = interval.period != null;
            } else {
                valid = cursor.takeAny(" .,\t/") || interval.readMoment(cursor);
            }
        }
        return valid ? interval : null;
    }

    /** Six numbers in the basic or extended form of a date and time, or null. */
    private static long @Nullable [] fields(DateCursor cursor) {
        long[] fields = new long[6];
        for (int i = 0; i < fields.length; i++) {
            int width = i == 0 ? 4 : 2;
            boolean separated = i == 0 || cursor.take("--T::".charAt(i - 1));
            if ((i == 3 && !separated) || !DateCursor.isDigit(cursor.peek())) {
                return null;
            }
            fields[i] = cursor.number(width);
            if (cursor.digits != width) {
                return null;
            }
        }
        return fields[1] > 12 || fields[2] > 31 || fields[3] > 24 || fields[4] > 59 || fields[5] > 59 ? null : fields;
    }

    private boolean readMoment(DateCursor cursor) {
        long[] fields = fields(cursor);
        if (fields == null || !cursor.take('Z')) {
            return false;
        }
        long seconds = WallClock.epochDay(fields[0], fields[1], fields[2]) * WallClock.DAY
                + WallClock.seconds(fields[3], fields[4], fields[5]);
        Moment moment = new Moment(seconds, 0, Zone.ofOffset(0));
        end = start == null ? null : moment;
        start = start == null ? moment : start;
        return true;
    }

    private static @Nullable Span period(DateCursor cursor) {
        int from = cursor.position;
        long[] amounts = fields(cursor);
        if (amounts == null) {
            cursor.position = from;
            amounts = amounts(cursor);
        }
        if (amounts == null) {
            return null;
        }
        Span span = new Span();
        span.years = amounts[0];
        span.months = amounts[1];
        span.days = amounts[2];
        span.hours = amounts[3];
        span.minutes = amounts[4];
        span.seconds = amounts[5];
        return span;
    }

    /** Numbers with their units, which must be in order. */
    private static long @Nullable [] amounts(DateCursor cursor) {
        String units = "YMWDHMS";
        int firstOfTime = units.indexOf('H');
        long[] amounts = new long[6];
        int next = 0;
        boolean inTime = false;
        do {
            if (!inTime && cursor.take('T')) {
                inTime = true;
                next = firstOfTime;
            }
            long amount = DateCursor.isDigit(cursor.peek()) ? cursor.number(12) : -1;
            int unit = units.indexOf(cursor.peek(), next);
            if (amount < 0 || unit < 0 || (unit >= firstOfTime) != inTime) {
                return null;
            }
            amounts[unit > 2 ? unit - 1 : unit] += cursor.peek() == 'W' ? amount * 7 : amount;
            cursor.position++;
            next = unit + 1;
        } while (DateCursor.isDigit(cursor.peek()) || cursor.peek() == 'T');
        return amounts;
    }
}
