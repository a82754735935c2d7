package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The functions that work on timestamps. */
final class TimestampFunctions {
    private TimestampFunctions() {}

    @Builtin(value = "strtotime", returns = "int|false")
    static @Nullable Long parse(String datetime, @Named("baseTimestamp") @Default("null") @Nullable Long base) {
        ParsedDate parsed = DateParser.parse(datetime);
        return parsed.errors.isEmpty()
                ? parsed.resolve(Moment.at(base, DateState.defaultZone()), false)
                        .seconds()
                : null;
    }

    @Builtin("date")
    static PhpString date(String format, @Default("null") @Nullable Long timestamp) {
        return DateFormatter.format(format, Moment.at(timestamp, DateState.defaultZone()));
    }

    @Builtin(value = "idate", returns = "int|false")
    static @Nullable Long integerDate(String format, @Default("null") @Nullable Long timestamp) {
        if (format.length() != 1 || !"BdjhgHGiILmnNstUwWyYzZo".contains(format)) {
            Errors.builtinWarning(format.length() != 1 ? "idate format is one char" : "Unrecognized date format token");
            return null;
        }
        return (long) (int) Long.parseLong(date(format, timestamp).toString());
    }

    @Builtin("gmdate")
    static PhpString universalDate(String format, @Default("null") @Nullable Long timestamp) {
        return DateFormatter.format(format, Moment.at(timestamp, Zone.of("UTC", Region.GMT)));
    }

    @Builtin(value = "mktime", returns = "int|false")
    static Long make(
            long hour,
            @Default("null") @Nullable Long minute,
            @Default("null") @Nullable Long second,
            @Default("null") @Nullable Long month,
            @Default("null") @Nullable Long day,
            @Default("null") @Nullable Long year) {
        return timestampIn(DateState.defaultZone(), hour, minute, second, month, day, year);
    }

    @Builtin(value = "gmmktime", returns = "int|false")
    static Long makeUniversal(
            long hour,
            @Default("null") @Nullable Long minute,
            @Default("null") @Nullable Long second,
            @Default("null") @Nullable Long month,
            @Default("null") @Nullable Long day,
            @Default("null") @Nullable Long year) {
        return timestampIn(Zone.UTC, hour, minute, second, month, day, year);
    }

    private static long timestampIn(
            Zone zone,
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        WallClock now = Moment.at(null, zone).wallClock();
        long fullYear = year == null ? now.year() : year < 0 || year > 100 ? year : year + (year < 70 ? 2000 : 1900);
        long epochDay =
                WallClock.epochDay(fullYear, month == null ? now.month() : month, day == null ? now.day() : day);
        return zone.toInstant(epochDay * WallClock.DAY
                + WallClock.seconds(
                        hour, minute == null ? now.minute() : minute, second == null ? now.second() : second));
    }

    @Builtin("checkdate")
    static boolean check(long month, long day, long year) {
        return year >= 1 && year <= Short.MAX_VALUE && WallClock.isValid(year, month, day);
    }

    @Builtin("time")
    static long time() {
        return Math.floorDiv(System.currentTimeMillis(), 1000);
    }

    @Builtin("localtime")
    static PhpArray localTime(@Default("null") @Nullable Long timestamp, @Default("false") boolean associative) {
        Moment moment = Moment.at(timestamp, DateState.defaultZone());
        WallClock clock = moment.wallClock();
        return table(
                associative ? "tm_sec tm_min tm_hour tm_mday tm_mon tm_year tm_wday tm_yday tm_isdst" : null,
                clock.second(),
                clock.minute(),
                clock.hour(),
                clock.day(),
                clock.month() - 1,
                clock.year() - 1900,
                clock.weekday(),
                clock.dayOfYear(),
                moment.isDst() ? 1 : 0);
    }

    @Builtin("getdate")
    static PhpArray getDate(@Default("null") @Nullable Long timestamp) {
        Moment moment = Moment.at(timestamp, DateState.defaultZone());
        WallClock clock = moment.wallClock();
        PhpArray parts = table(
                "seconds minutes hours mday wday mon year yday",
                clock.second(),
                clock.minute(),
                clock.hour(),
                clock.day(),
                clock.weekday(),
                clock.month(),
                clock.year(),
                clock.dayOfYear());
        parts.put("weekday", PhpString.of(clock.weekdayName()));
        parts.put("month", PhpString.of(clock.monthName()));
        parts.append(moment.seconds());
        return parts;
    }

    private static PhpArray table(@Nullable String keys, long... values) {
        String[] names = keys == null ? null : keys.split(" ", -1);
        PhpArray table = new PhpArray();
        for (int i = 0; i < values.length; i++) {
            table.put(names == null ? (Object) (long) i : PhpString.of(names[i]), values[i]);
        }
        return table;
    }

    @Builtin("date_parse")
    static PhpArray parseParts(String datetime) {
        return DateParser.parse(datetime).toArray();
    }

    @Builtin("date_parse_from_format")
    static PhpArray parsePartsInFormat(String format, @NoNulBytes String datetime) {
        return FormatParser.parse(format, datetime).toArray();
    }
}
