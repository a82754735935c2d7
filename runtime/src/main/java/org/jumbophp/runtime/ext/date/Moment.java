package org.jumbophp.runtime.ext.date;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An instant, and the zone in which it is shown. */
record Moment(long seconds, int micros, Zone zone) implements Comparable<Moment> {
    static final int MILLION = 1_000_000;

    static Moment now(Zone zone) {
        Instant now = Instant.now();
        return new Moment(now.getEpochSecond(), now.getNano() / 1000, zone);
    }

    /** Microseconds that are out of range carry over. */
    static Moment of(long seconds, long micros, Zone zone) {
        return new Moment(seconds + Math.floorDiv(micros, MILLION), Math.floorMod(micros, MILLION), zone);
    }

    /** A timestamp that a function was given, or the present second. */
    static Moment at(@Nullable Long timestamp, Zone zone) {
        return new Moment(timestamp == null ? Math.floorDiv(System.currentTimeMillis(), 1000) : timestamp, 0, zone);
    }

    int offset() {
        return zone.offsetAt(seconds);
    }

    boolean isDst() {
        return zone.isDstAt(seconds);
    }

    WallClock wallClock() {
        return WallClock.of(seconds + offset());
    }

    Moment in(Zone other) {
        return new Moment(seconds, micros, other);
    }

    Moment withDay(long epochDay) {
        return new Moment(zone.toInstant(epochDay * WallClock.DAY + wallClock().secondOfDay()), micros, zone);
    }

    Moment withTime(long secondOfDay, long newMicros) {
        return of(zone.toInstant(wallClock().epochDay() * WallClock.DAY + secondOfDay), newMicros, zone);
    }

    /** The sign is 1 to add the span, or -1 to take it away. */
    Moment plus(Span span, int sign) {
        Span signed =
                span.hasWeekday || span.special != Span.Special.NONE ? span : span.times(span.invert ? -sign : sign);
        return signed.applyTo(wallClock(), micros, zone, offset());
    }

    @Override
    public int compareTo(Moment other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : Integer.compare(micros, other.micros);
    }
}
