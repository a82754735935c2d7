package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;

/** A relative time: what a DateInterval holds, and the relative part of a parsed string. */
final class Span {
    /** A step that is not a number of days. */
    enum Special {
        NONE,
        WEEKDAYS,
        NTH_WEEKDAY_OF_MONTH,
        LAST_WEEKDAY_OF_MONTH
    }

    /** Where "first day of" and "last day of" move to. */
    enum Edge {
        NONE,
        FIRST_DAY,
        LAST_DAY
    }

    /** How a named day is found: after today, from today on, or in today's week. */
    static final int AFTER_TODAY = 0;

    static final int FROM_TODAY = 1;
    static final int IN_WEEK = 2;

    long years;
    long months;
    long days;
    long hours;
    long minutes;
    long seconds;
    long micros;
    boolean invert;
    /** Whether hours and less are time that passes, as in an ISO duration. Otherwise they move the hands of the clock. */
    boolean elapses;
    /** Known only for the difference of two dates. */
    @Nullable
    Long totalDays;

    boolean hasWeekday;
    int weekday;
    int weekdayRule;
    Special special = Special.NONE;
    long specialAmount;
    Edge edge = Edge.NONE;

    /** A copy with each amount multiplied. */
    Span times(int factor) {
        Span copy = new Span();
        copy.years = years * factor;
        copy.months = months * factor;
        copy.days = days * factor;
        copy.hours = hours * factor;
        copy.minutes = minutes * factor;
        copy.seconds = seconds * factor;
        copy.micros = micros * factor;
        copy.specialAmount = specialAmount * factor;
        copy.invert = invert;
        copy.elapses = elapses;
        copy.totalDays = totalDays;
        copy.hasWeekday = hasWeekday;
        copy.weekday = weekday;
        copy.weekdayRule = weekdayRule;
        copy.special = special;
        copy.edge = edge;
        return copy;
    }

    Moment applyTo(WallClock start, long startMicros, Zone zone, int preferredOffset) {
        return applyTo(
                start.year(), start.month(), start.day(), start.secondOfDay(), startMicros, zone, preferredOffset);
    }

    Moment applyTo(
            long year,
            long month,
            long day,
            long secondOfDay,
            long startMicros,
            Zone zone,
            @Nullable Integer preferredOffset) {
        long epochDay;
        long monthsLeft = months;
        if (special == Special.NTH_WEEKDAY_OF_MONTH || special == Special.LAST_WEEKDAY_OF_MONTH) {
            epochDay = dayIn(year, month + months + (special == Special.LAST_WEEKDAY_OF_MONTH ? 1 : 0), 1);
            monthsLeft = 0;
        } else {
            epochDay = dayIn(year, month, day);
        }
        epochDay += Math.floorDiv(secondOfDay, WallClock.DAY);
        if (hasWeekday) {
            epochDay += daysToWeekday(WallClock.weekday(epochDay));
        }
        if (years != 0 || monthsLeft != 0 || edge != Edge.NONE) {
            WallClock date = WallClock.ofDay(epochDay, 0);
            epochDay = dayIn(date.year() + years, date.month() + monthsLeft, date.day() + days);
        } else {
            epochDay += days;
        }
        if (special == Special.WEEKDAYS) {
            epochDay = afterWorkingDays(epochDay, specialAmount);
        }
        long time = WallClock.seconds(hours, minutes, seconds);
        long wallClock = epochDay * WallClock.DAY + Math.floorMod(secondOfDay, WallClock.DAY) + (elapses ? 0 : time);
        long instant = preferredOffset == null ? zone.toInstant(wallClock) : zone.toInstant(wallClock, preferredOffset);
        return Moment.of(instant + (elapses ? time : 0), startMicros + micros, zone);
    }

    private long dayIn(long year, long month, long day) {
        return edge == Edge.LAST_DAY
                ? WallClock.epochDay(year, month + 1, 0)
                : WallClock.epochDay(year, month, edge == Edge.FIRST_DAY ? 1 : day);
    }

    private long daysToWeekday(int today) {
        if (weekdayRule == IN_WEEK) {
            return (weekday == 0 ? 7 : weekday) - (today == 0 ? 7 : today);
        } else if (weekday < 0) {
            return -(7 + weekday + today);
        }
        int ahead = weekday - today;
        return (days < 0 ? ahead < 0 : ahead <= -weekdayRule) ? ahead + 7 : ahead;
    }

    private static long afterWorkingDays(long epochDay, long count) {
        int sinceMonday = (WallClock.weekday(epochDay) + 6) % 7;
        // A weekend counts as the Friday before it when going forward, and otherwise as the Monday after it.
        long position = Math.min(sinceMonday, count > 0 ? 4 : 5) + count;
        return epochDay - sinceMonday + Math.floorDiv(position, 5) * 7 + Math.floorMod(position, 5);
    }
}
