package org.jumbophp.runtime.ext.date;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What a date's text says, which may be any part of a date, with the problems that reading it met. */
final class ParsedDate {
    static final long UNSET = Long.MIN_VALUE;

    /** An error or warning, at a position in the text. */
    record Problem(int position, char character, String message) {
        String describe() {
            return "at position " + position + " (" + (character == 0 ? ' ' : character) + "): " + message;
        }
    }

    long year = UNSET;
    long month = UNSET;
    long day = UNSET;
    long hour = UNSET;
    long minute = UNSET;
    long second = UNSET;
    long micros = UNSET;

    @Nullable
    Zone zone;
    /** How many times the text gave each. */
    int times;

    int zones;
    boolean hasDate;
    boolean hasRelative;
    boolean isTimestamp;
    Span relative = new Span();

    final List<Problem> errors = new ArrayList<>();
    final List<Problem> warnings = new ArrayList<>();

    static long or(long value, long fallback) {
        return value == UNSET ? fallback : value;
    }

    private static Object shown(long value) {
        return value == UNSET ? Boolean.FALSE : (Object) value;
    }

    private static void report(PhpArray report, String kind, List<Problem> problems) {
        PhpArray messages = new PhpArray();
        for (Problem problem : problems) {
            messages.put(problem.position(), PhpString.of(problem.message()));
        }
        report.put(kind + "_count", (long) problems.size());
        report.put(kind + "s", messages);
    }

    Span relative() {
        hasRelative = true;
        return relative;
    }

    void setMidnight() {
        hour = 0;
        minute = 0;
        second = 0;
        micros = 0;
    }

    void setTimestamp(long seconds, long fraction) {
        year = 1970;
        month = 1;
        day = 1;
        setMidnight();
        zone = Zone.ofOffset(0);
        isTimestamp = true;
        relative().seconds += seconds;
        relative.micros += fraction;
    }

    boolean saysAnything() {
        return year != UNSET || month != UNSET || day != UNSET || hour != UNSET || minute != UNSET || second != UNSET;
    }

    /** Takes what the text left out from another moment. A date alone means its midnight, unless the time is kept. */
    Moment resolve(Moment base, boolean keepsTime) {
        if (!keepsTime && hasDate && times == 0) {
            setMidnight();
        }
        return complete(
                base,
                or(micros, saysAnything() ? 0 : base.micros()),
                zone == null ? base.zone() : zone,
                !saysAnything());
    }

    /** As {@code modify} applies it: only a timestamp changes the zone. */
    Moment modify(Moment base) {
        return complete(base, or(micros, base.micros()), isTimestamp ? zone : base.zone(), true);
    }

    private Moment complete(Moment base, long fraction, Zone resultZone, boolean prefersBaseOffset) {
        WallClock now = base.wallClock();
        long secondOfDay = WallClock.seconds(or(hour, now.hour()), or(minute, now.minute()), or(second, now.second()));
        Integer preferredOffset = prefersBaseOffset ? base.offset() : null;
        return relative.applyTo(
                or(year, now.year()),
                or(month, now.month()),
                or(day, now.day()),
                secondOfDay,
                fraction,
                resultZone,
                preferredOffset);
    }

    PhpArray reportProblems(PhpArray report) {
        report(report, "warning", warnings);
        report(report, "error", errors);
        return report;
    }

    /** As {@code date_parse} shows it. */
    PhpArray toArray() {
        PhpArray parts = new PhpArray();
        parts.put("year", shown(year));
        parts.put("month", shown(month));
        parts.put("day", shown(day));
        parts.put("hour", shown(hour));
        parts.put("minute", shown(minute));
        parts.put("second", shown(second));
        parts.put("fraction", micros == UNSET ? Boolean.FALSE : (Object) ((double) micros / Moment.MILLION));
        reportProblems(parts).put("is_localtime", zones > 0);
        if (zones > 0) {
            describeZone(parts);
        }
        if (hasRelative) {
            parts.put("relative", describeRelative());
        }
        return parts;
    }

    private void describeZone(PhpArray parts) {
        parts.put("zone_type", zone == null ? 0L : zone.type());
        if (zone != null && zone.region() == null) {
            parts.put("zone", (long) zone.offset() - (zone.dst() ? WallClock.HOUR : 0));
            parts.put("is_dst", zone.dst());
        }
        if (zone != null && (zone.type() == Zone.ABBREVIATION || zone.name().equals("UTC"))) {
            parts.put("tz_abbr", PhpString.of(zone.name()));
        }
        if (zone != null && zone.region() != null) {
            parts.put("tz_id", PhpString.of(zone.name()));
        }
    }

    private PhpArray describeRelative() {
        PhpArray parts = new PhpArray();
        parts.put("year", relative.years);
        parts.put("month", relative.months);
        parts.put("day", relative.days);
        parts.put("hour", relative.hours);
        parts.put("minute", relative.minutes);
        parts.put("second", relative.seconds);
        if (relative.hasWeekday) {
            parts.put("weekday", (long) relative.weekday);
        }
        if (relative.special == Span.Special.WEEKDAYS) {
            parts.put("weekdays", relative.specialAmount);
        }
        if (relative.edge != Span.Edge.NONE) {
            parts.put(relative.edge == Span.Edge.FIRST_DAY ? "first_day_of_month" : "last_day_of_month", true);
        }
        return parts;
    }
}
