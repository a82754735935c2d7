package org.jumbophp.runtime.ext.date;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A zone of the time zone database: its rules, its place, and what its offsets are called. */
final class Region {
    static final int NAME = 1;
    static final int IS_CURRENT = 2;
    static final int COUNTRY = 3;

    static final Region UTC = new Region(new String[] {"utc", "UTC", "1", "??", "-90", "-180", "", ",0,0,UTC"}, null);

    /** UTC as {@code gmdate} abbreviates it. */
    static final Region GMT = new Region(new String[] {"utc", "UTC", "1", "??", "-90", "-180", "", ",0,0,GMT"}, null);

    private static final int FIRST_LABEL = 7;
    /** About three million years, which is well inside what java.time can ask about. */
    private static final long FARTHEST = 100_000_000_000_000L;

    private static final Map<String, Region> KNOWN = new ConcurrentHashMap<>();

    /** What an offset is called from a moment on. */
    record Label(long since, int offset, boolean dst, String abbreviation) {}

    private final String[] row;
    private final List<Label> labels = new ArrayList<>();
    /** Null for a zone that has only ever had one offset. */
    private final @Nullable ZoneRules rules;

    private Region(String[] row, @Nullable ZoneRules rules) {
        this.row = row;
        this.rules = rules;
        for (int i = FIRST_LABEL; i < row.length; i++) {
            String[] parts = row[i].split(",", -1);
            labels.add(new Label(
                    parts[0].isEmpty() ? Long.MIN_VALUE : Long.parseLong(parts[0]),
                    Integer.parseInt(parts[1]),
                    parts[2].equals("1"),
                    parts[3]));
        }
    }

    static @Nullable Region find(String name) {
        String key = Names.lower(name);
        Region known = key.equals("utc") ? UTC : KNOWN.get(key);
        String[] row = known == null ? ZoneTable.zones().row(key) : null;
        if (row == null) {
            return known;
        }
        try {
            Region region = new Region(
                    row,
                    row.length == FIRST_LABEL + 1
                            ? null
                            : ZoneId.of(row[NAME], Map.of("ROC", "Asia/Taipei")).getRules());
            KNOWN.put(key, region);
            return region;
        } catch (ZoneRulesException newerThanThisJdk) {
            return null;
        }
    }

    private static Instant instant(long seconds) {
        long era = (long) WallClock.ERA_DAYS * WallClock.DAY;
        return Instant.ofEpochSecond(
                seconds > FARTHEST ? FARTHEST + (seconds - FARTHEST) % era : Math.max(-FARTHEST, seconds));
    }

    String name() {
        return row[NAME];
    }

    int offsetAt(long seconds) {
        return rules == null
                ? labels.get(0).offset()
                : rules.getOffset(instant(seconds)).getTotalSeconds();
    }

    Label labelAt(long seconds) {
        int offset = offsetAt(seconds);
        Label found = null;
        for (Label label : labels) {
            if (label.offset() == offset && label.since() <= seconds) {
                found = label;
            }
        }
        if (found != null) {
            return found;
        }
        String digits = Zone.formatOffset(offset, "");
        return new Label(
                seconds,
                offset,
                false,
                offset % 60 != 0 ? "LMT" : digits.endsWith("00") ? digits.substring(0, 3) : digits);
    }

    /** The first change of offset or abbreviation after a moment, or Long.MAX_VALUE. */
    long nextTransition(long seconds) {
        ZoneOffsetTransition next =
                rules == null || seconds >= FARTHEST ? null : rules.nextTransition(instant(seconds));
        long first = next == null ? Long.MAX_VALUE : next.toEpochSecond();
        for (Label label : labels) {
            first = label.since() > seconds ? Math.min(first, label.since()) : first;
        }
        return first;
    }

    /** The last change of offset at or before a moment, or Long.MIN_VALUE. */
    long lastTransition(long seconds) {
        ZoneOffsetTransition last =
                rules == null ? null : rules.previousTransition(instant(seconds).plusSeconds(1));
        return last == null ? Long.MIN_VALUE : last.toEpochSecond();
    }

    PhpArray location() {
        PhpArray location = new PhpArray();
        location.put("country_code", PhpString.of(row[COUNTRY]));
        location.put("latitude", Double.valueOf(row[COUNTRY + 1]));
        location.put("longitude", Double.valueOf(row[COUNTRY + 2]));
        location.put("comments", PhpString.of(row[COUNTRY + 3]));
        return location;
    }
}
