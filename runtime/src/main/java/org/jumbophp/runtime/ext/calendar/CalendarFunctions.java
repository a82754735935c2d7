package org.jumbophp.runtime.ext.calendar;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Conversions between dates and day numbers. */
final class CalendarFunctions {
    @Constant
    static final int CAL_GREGORIAN = 0;

    @Constant
    static final int CAL_JULIAN = 1;

    @Constant
    static final int CAL_JEWISH = 2;

    @Constant
    static final int CAL_FRENCH = 3;

    @Constant
    static final int CAL_NUM_CALS = 4;

    @Constant
    static final int CAL_DOW_DAYNO = 0;

    @Constant
    static final int CAL_DOW_SHORT = 2;

    @Constant
    static final int CAL_DOW_LONG = 1;

    @Constant
    static final int CAL_MONTH_GREGORIAN_SHORT = 0;

    @Constant
    static final int CAL_MONTH_GREGORIAN_LONG = 1;

    @Constant
    static final int CAL_MONTH_JULIAN_SHORT = 2;

    @Constant
    static final int CAL_MONTH_JULIAN_LONG = 3;

    @Constant
    static final int CAL_MONTH_JEWISH = 4;

    @Constant
    static final int CAL_MONTH_FRENCH = 5;

    private static final long UNIX_EPOCH = 2_440_588;
    private static final long SECONDS_A_DAY = 86_400;
    private static final long JEWISH_LEAP_YEAR = 3;

    private CalendarFunctions() {}

    private static Calendar calendar(int argument, long id) {
        if (id < 0 || id >= CAL_NUM_CALS) {
            throw Errors.argumentError(argument, "must be a valid calendar ID");
        }
        return Calendar.values()[(int) id];
    }

    private static long checkedDayNumber(
            Calendar calendar, long month, long day, long year, int monthArgument, int yearArgument) {
        if (month <= 0 || month >= Integer.MAX_VALUE) {
            throw Errors.argumentError(monthArgument, "must be between 1 and " + (Integer.MAX_VALUE - 1));
        } else if (day != (int) day) {
            throw Errors.argumentError(
                    monthArgument + 1, "must be between " + Integer.MIN_VALUE + " and " + Integer.MAX_VALUE);
        } else if (year >= Integer.MAX_VALUE) {
            throw Errors.argumentError(yearArgument, "must be less than " + (Integer.MAX_VALUE - 1));
        }
        return calendar.toDayNumber((int) year, month, day);
    }

    @Builtin("cal_days_in_month")
    static long monthLength(long calendar, long month, long year) {
        Calendar chosen = calendar(1, calendar);
        long start = checkedDayNumber(chosen, month, 1, year, 2, 3);
        if (start == 0) {
            throw Errors.valueError("Invalid date");
        }
        long next = month < chosen.months()
                ? chosen.toDayNumber(year, month + 1, 1)
                : chosen.toDayNumber(year == -1 ? 1 : year + 1, 1, 1);
        return (next == 0 ? Calendar.FRENCH_END : next) - start;
    }

    @Builtin("cal_from_jd")
    static PhpArray describe(long julianDay, long calendar) {
        Calendar chosen = calendar(2, calendar);
        CalendarDate date = chosen.toDate(julianDay);
        boolean hasWeekday = chosen != Calendar.JEWISH || date.year() > 0;
        PhpArray result = new PhpArray();
        result.put("date", PhpString.of(date.toString()));
        result.put("month", (long) date.month());
        result.put("day", (long) date.day());
        result.put("year", date.year());
        result.put("dow", hasWeekday ? weekday(julianDay, CAL_DOW_DAYNO) : null);
        result.put("abbrevdayname", hasWeekday ? weekday(julianDay, CAL_DOW_SHORT) : PhpString.EMPTY);
        result.put("dayname", hasWeekday ? weekday(julianDay, CAL_DOW_LONG) : PhpString.EMPTY);
        result.put("abbrevmonth", PhpString.of(chosen.monthName(date.year(), date.month(), true)));
        result.put("monthname", PhpString.of(chosen.monthName(date.year(), date.month(), false)));
        return result;
    }

    @Builtin("cal_info")
    static PhpArray information(@Default("-1") long calendar) {
        if (calendar == -1) {
            return PhpArray.of(
                    information(CAL_GREGORIAN),
                    information(CAL_JULIAN),
                    information(CAL_JEWISH),
                    information(CAL_FRENCH));
        }
        Calendar chosen = calendar(1, calendar);
        PhpArray result = new PhpArray();
        for (String key : List.of("months", "abbrevmonths")) {
            PhpArray names = new PhpArray();
            for (int month = 1; month <= chosen.months(); month++) {
                names.put(month, PhpString.of(chosen.monthName(JEWISH_LEAP_YEAR, month, !key.equals("months"))));
            }
            result.put(key, names);
        }
        result.put("maxdaysinmonth", chosen.longestMonth);
        result.put("calname", PhpString.of(chosen.title));
        result.put("calsymbol", PhpString.of("CAL_" + chosen.name()));
        return result;
    }

    @Builtin("cal_to_jd")
    static long toDayNumber(long calendar, long month, long day, long year) {
        return checkedDayNumber(calendar(1, calendar), month, day, year, 2, 4);
    }

    @Builtin("frenchtojd")
    static long fromFrench(long month, long day, long year) {
        return Calendar.FRENCH.toDayNumber((int) year, (int) month, (int) day);
    }

    @Builtin("gregoriantojd")
    static long fromGregorian(long month, long day, long year) {
        return Calendar.GREGORIAN.toDayNumber((int) year, (int) month, (int) day);
    }

    @Builtin("juliantojd")
    static long fromJulian(long month, long day, long year) {
        return Calendar.JULIAN.toDayNumber((int) year, (int) month, (int) day);
    }

    @Builtin("jewishtojd")
    static long fromJewish(long month, long day, long year) {
        if (year != (int) year) {
            throw Errors.argumentError(3, "must be between " + Integer.MIN_VALUE + " and " + Integer.MAX_VALUE);
        }
        return Calendar.JEWISH.toDayNumber(year, (int) month, (int) day);
    }

    @Builtin("jdtofrench")
    static String toFrench(long julianDay) {
        return Calendar.FRENCH.toDate(julianDay).toString();
    }

    @Builtin("jdtogregorian")
    static String toGregorian(long julianDay) {
        return Calendar.GREGORIAN.toDate(julianDay).toString();
    }

    @Builtin("jdtojulian")
    static String toJulian(long julianDay) {
        return Calendar.JULIAN.toDate(julianDay).toString();
    }

    @Builtin(value = "jddayofweek", returns = "string|int")
    static Object weekday(long julianDay, @Default("CAL_DOW_DAYNO") long mode) {
        DayOfWeek day = DayOfWeek.MONDAY.plus(julianDay);
        return mode == CAL_DOW_SHORT || mode == CAL_DOW_LONG
                ? PhpString.of(Calendar.capitalize(day, mode == CAL_DOW_SHORT))
                : (Object) (day.getValue() % 7L);
    }

    @Builtin("jdmonthname")
    static String monthName(long julianDay, long mode) {
        Calendar chosen = mode == CAL_MONTH_FRENCH
                ? Calendar.FRENCH
                : mode == CAL_MONTH_JEWISH ? Calendar.JEWISH : mode >> 1 == 1 ? Calendar.JULIAN : Calendar.GREGORIAN;
        CalendarDate date = chosen.toDate(julianDay);
        return chosen.monthName(
                date.year(), date.month(), mode != CAL_MONTH_GREGORIAN_LONG && mode != CAL_MONTH_JULIAN_LONG);
    }

    @Builtin("jdtounix")
    static long toTimestamp(long julianDay) {
        long last = UNIX_EPOCH + Long.MAX_VALUE / SECONDS_A_DAY;
        if (julianDay < UNIX_EPOCH || julianDay > last) {
            throw Errors.valueError("jday must be between " + UNIX_EPOCH + " and " + last);
        }
        return (julianDay - UNIX_EPOCH) * SECONDS_A_DAY;
    }

    /** As in PHP, the system's time zone applies, not the script's. */
    @Builtin(value = "unixtojd", returns = "int|false")
    static @Nullable Long fromTimestamp(@Default("null") @Nullable Long timestamp) {
        if (timestamp != null && timestamp < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        }
        try {
            return UNIX_EPOCH
                    + LocalDate.ofInstant(
                                    timestamp == null ? Instant.now() : Instant.ofEpochSecond(timestamp),
                                    Easter.systemZone())
                            .toEpochDay();
        } catch (DateTimeException tooLate) {
            return null;
        }
    }
}
