package org.jumbophp.runtime.ext.date;

import java.time.LocalDate;
import java.util.List;

/**
 * What a calendar and a clock show. It is proleptic Gregorian over the whole range of a timestamp, which is wider than
 * java.time's.
 */
record WallClock(long epochDay, long year, int month, int day, int secondOfDay) {
    static final int DAY = 86_400;
    static final int HOUR = 3600;
    static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");
    static final List<String> WEEKDAYS =
            List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");

    /** The calendar repeats every 400 years, so java.time need only know one such era. */
    private static final int ERA_YEARS = 400;

    static final int ERA_DAYS = 146_097;

    static WallClock of(long seconds) {
        return ofDay(Math.floorDiv(seconds, DAY), Math.floorMod(seconds, DAY));
    }

    static WallClock ofDay(long epochDay, int secondOfDay) {
        LocalDate date = LocalDate.ofEpochDay(Math.floorMod(epochDay, ERA_DAYS));
        return new WallClock(
                epochDay,
                date.getYear() + Math.floorDiv(epochDay, ERA_DAYS) * ERA_YEARS,
                date.getMonthValue(),
                date.getDayOfMonth(),
                secondOfDay);
    }

    /** A month or day that is out of range carries over. */
    static long epochDay(long year, long month, long day) {
        long carried = year + Math.floorDiv(month - 1, 12);
        LocalDate first = LocalDate.of(Math.floorMod(carried, ERA_YEARS), Math.floorMod(month - 1, 12) + 1, 1);
        return first.toEpochDay() + Math.floorDiv(carried, ERA_YEARS) * ERA_DAYS + day - 1;
    }

    static long seconds(long hour, long minute, long second) {
        return hour * HOUR + minute * 60 + second;
    }

    static int lengthOfMonth(long year, long month) {
        return (int) (epochDay(year, month + 1, 1) - epochDay(year, month, 1));
    }

    static boolean isValid(long year, long month, long day) {
        return month >= 1 && month <= 12 && day >= 1 && day <= lengthOfMonth(year, month);
    }

    /** From 0 for Sunday. */
    static int weekday(long epochDay) {
        return Math.floorMod(epochDay + 4, 7);
    }

    /** Counts from the first of January. */
    static long daysToIsoDate(long year, long week, long isoWeekday) {
        int first = weekday(epochDay(year, 1, 1));
        return (week - 1) * 7 + isoWeekday - (first > 4 ? first - 7 : first);
    }

    int hour() {
        return secondOfDay / HOUR;
    }

    int hourOfHalfDay() {
        return (hour() + 11) % 12 + 1;
    }

    int minute() {
        return secondOfDay / 60 % 60;
    }

    int second() {
        return secondOfDay % 60;
    }

    int weekday() {
        return weekday(epochDay);
    }

    int isoWeekday() {
        return (weekday() + 6) % 7 + 1;
    }

    /** From 0. */
    int dayOfYear() {
        return (int) (epochDay - epochDay(year, 1, 1));
    }

    /** The day that decides which year an ISO week belongs to. */
    WallClock thursday() {
        return ofDay(epochDay + 4 - isoWeekday(), 0);
    }

    int isoWeek() {
        return thursday().dayOfYear() / 7 + 1;
    }

    String monthName() {
        return MONTHS.get(month - 1);
    }

    String weekdayName() {
        return WEEKDAYS.get(weekday());
    }
}
