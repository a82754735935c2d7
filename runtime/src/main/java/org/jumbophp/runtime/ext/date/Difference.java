package org.jumbophp.runtime.ext.date;

/** The span between two moments, as {@code DateTime::diff} counts it. */
final class Difference {
    private Difference() {}

    static Span between(Moment from, Moment to) {
        boolean sameRegion = from.zone().region() != null
                && to.zone().region() != null
                && from.zone().name().equals(to.zone().name());
        Span span = new Span();
        // In one region the order is that of the clocks, which differs only in the hour that they show twice.
        span.invert = (sameRegion ? shown(from).compareTo(shown(to)) : from.compareTo(to)) > 0;
        Moment earlier = span.invert ? to : from;
        Moment later = span.invert ? from : to;
        WallClock start = earlier.wallClock();
        WallClock end = later.wallClock();
        int shift = later.offset() - earlier.offset();
        span.years = end.year() - start.year();
        span.months = end.month() - start.month();
        span.days = end.day() - start.day();
        span.seconds = end.secondOfDay() - start.secondOfDay();
        span.micros = later.micros() - earlier.micros();
        boolean sameClocks =
                sameRegion || (from.zone().region() == null && to.zone().region() == null && shift == 0);
        span.totalDays = sameClocks
                ? wholeDays(shown(earlier), shown(later))
                : Math.abs((later.seconds() - earlier.seconds()) / WallClock.DAY);
        if (!sameRegion) {
            span.seconds -= shift;
        } else if (earlier.seconds() > later.seconds()) {
            span.seconds = earlier.seconds() - later.seconds();
            span.invert = !span.invert;
            normalize(span, start, end);
            return span;
        }
        normalize(span, start, end);
        if (sameRegion) {
            allowForClockChange(span, earlier, later, shift);
        }
        return span;
    }

    private static Moment shown(Moment moment) {
        return new Moment(moment.seconds() + moment.offset(), moment.micros(), Zone.UTC);
    }

    private static long wholeDays(Moment earlier, Moment later) {
        return Math.max(0, later.seconds() - earlier.seconds() - (later.micros() < earlier.micros() ? 1 : 0))
                / WallClock.DAY;
    }

    /** Borrows until no amount is negative. Missing days come from the months next to the date that was counted to. */
    private static void normalize(Span span, WallClock start, WallClock end) {
        long seconds = span.seconds + Math.floorDiv(span.micros, Moment.MILLION);
        span.micros = Math.floorMod(span.micros, Moment.MILLION);
        span.days += Math.floorDiv(seconds, WallClock.DAY);
        span.hours = Math.floorMod(seconds, WallClock.DAY) / WallClock.HOUR;
        span.minutes = Math.floorMod(seconds, WallClock.HOUR) / 60;
        span.seconds = Math.floorMod(seconds, 60);
        for (int borrowed = 0; span.days < 0; borrowed++) {
            span.days += span.invert
                    ? WallClock.lengthOfMonth(start.year(), start.month() + borrowed)
                    : WallClock.lengthOfMonth(end.year(), end.month() - borrowed - 1);
            span.months--;
        }
        span.years += Math.floorDiv(span.months, 12);
        span.months = Math.floorMod(span.months, 12);
    }

    /** The part of a day that is left over is time that passed, so a clock change inside it counts. */
    private static void allowForClockChange(Span span, Moment earlier, Moment later, int shift) {
        Region region = later.zone().region();
        long elapsed = later.seconds() - earlier.seconds();
        boolean counts = false;
        if (earlier.isDst() && !later.isDst()) {
            counts = elapsed + shift < WallClock.DAY;
        } else if (!earlier.isDst() && later.isDst()) {
            long change = region.lastTransition(later.seconds());
            long nextDay = earlier.seconds() + WallClock.DAY;
            counts = !(nextDay > change && nextDay <= change + shift)
                    && (elapsed + shift) % WallClock.DAY > later.seconds() - change;
        } else if (elapsed >= WallClock.DAY) {
            long probe = later.seconds() - later.offset();
            long change = region.lastTransition(probe);
            if (later.seconds() < change && later.seconds() >= change - (earlier.offset() - region.offsetAt(probe))) {
                span.days--;
                span.hours = 24;
            }
        }
        if (counts) {
            span.hours -= shift / WallClock.HOUR;
            span.minutes -= shift % WallClock.HOUR / 60;
        }
    }
}
