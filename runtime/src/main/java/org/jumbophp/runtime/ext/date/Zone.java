package org.jumbophp.runtime.ext.date;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * One of PHP's three kinds of time zone: an offset, an abbreviation or a region.
 *
 * @param offset east of UTC in seconds, with any summer time included; unused for a region
 */
record Zone(
        int type,
        String name,
        int offset,
        boolean dst,
        @Nullable Region region) {
    static final int OFFSET = 1;
    static final int ABBREVIATION = 2;
    static final int REGION = 3;

    static final Zone UTC = of("UTC", Region.UTC);

    static Zone of(String name, Region region) {
        return new Zone(REGION, name, 0, false, region);
    }

    static Zone ofOffset(int offset) {
        String name = formatOffset(offset, ":");
        return new Zone(
                OFFSET,
                offset % 60 == 0 ? name : name + ":" + Digits.padded(Math.abs(offset % 60), 2),
                offset,
                false,
                null);
    }

    static @Nullable Zone ofRegion(String name) {
        Region region = Region.find(name);
        return region == null ? null : of(name, region);
    }

    /** An abbreviation, or else a region. */
    static @Nullable Zone named(String name) {
        if (name.equals("UTC")) {
            return UTC;
        }
        String[] row = name.length() > 6 ? null : ZoneTable.abbreviations().row(Names.lower(name));
        if (row == null) {
            return ofRegion(name);
        }
        String[] usual = row[1].split(",", -1);
        return new Zone(
                ABBREVIATION, name.toUpperCase(Locale.ROOT), Integer.parseInt(usual[1]), usual[0].equals("1"), null);
    }

    static String formatOffset(int offset, String separator) {
        int minutes = Math.abs(offset) / 60;
        StringBuilder text = new StringBuilder(offset < 0 ? "-" : "+");
        return text.append(Digits.padded(minutes / 60, 2))
                .append(separator)
                .append(Digits.padded(minutes % 60, 2))
                .toString();
    }

    int offsetAt(long seconds) {
        return region == null ? offset : region.offsetAt(seconds);
    }

    boolean isDstAt(long seconds) {
        return region == null ? dst : region.labelAt(seconds).dst();
    }

    String abbreviationAt(long seconds) {
        return region != null
                ? region.labelAt(seconds).abbreviation()
                : type == OFFSET ? "GMT".concat(formatOffset(offset, "")) : name;
    }

    /** The moment at which clocks here show a time. One that they skip counts as if they had not yet changed. */
    long toInstant(long wallClock) {
        int guess = offsetAt(wallClock);
        int actual = offsetAt(wallClock - guess);
        return wallClock
                - (guess == actual || offsetAt(wallClock - actual) == actual ? actual : Math.min(guess, actual));
    }

    /** The same, but a time that clocks show twice keeps the given offset if it can. */
    long toInstant(long wallClock, int preferredOffset) {
        return offsetAt(wallClock - preferredOffset) == preferredOffset
                ? wallClock - preferredOffset
                : toInstant(wallClock);
    }

    void describe(PhpArray properties) {
        properties.put("timezone_type", (long) type);
        properties.put("timezone", PhpString.of(name));
    }
}
