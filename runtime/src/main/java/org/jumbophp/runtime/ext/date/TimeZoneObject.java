package org.jumbophp.runtime.ext.date;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code DateTimeZone}. */
@BuiltinClass(value = "DateTimeZone", tentative = true)
public class TimeZoneObject extends DateValueObject {
    @Constant
    static final int AFRICA = 1;

    @Constant
    static final int AMERICA = 2;

    @Constant
    static final int ANTARCTICA = 4;

    @Constant
    static final int ARCTIC = 8;

    @Constant
    static final int ASIA = 16;

    @Constant
    static final int ATLANTIC = 32;

    @Constant
    static final int AUSTRALIA = 64;

    @Constant
    static final int EUROPE = 128;

    @Constant
    static final int INDIAN = 256;

    @Constant
    static final int PACIFIC = 512;

    @Constant
    static final int UTC = 1024;

    @Constant
    static final int ALL = 2047;

    @Constant
    static final int ALL_WITH_BC = 4095;

    @Constant
    static final int PER_COUNTRY = 4096;

    /** In the order of their bits. */
    private static final List<String> GROUPS = List.of(
            "Africa",
            "America",
            "Antarctica",
            "Arctic",
            "Asia",
            "Atlantic",
            "Australia",
            "Europe",
            "Indian",
            "Pacific",
            "UTC");

    private @Nullable Zone zone;

    public TimeZoneObject(PhpClass phpClass) {
        super(phpClass);
    }

    static TimeZoneObject of(Zone zone) {
        TimeZoneObject object = (TimeZoneObject) Classes.builtin("DateTimeZone").instantiate();
        object.zone = zone;
        return object;
    }

    /** Takes the zone that a name means, or says what is wrong with it. */
    final @Nullable String open(String name) {
        DateCursor cursor = new DateCursor(name);
        Zone named = cursor.zone();
        if (name.indexOf(0) >= 0) {
            return "Timezone must not contain null bytes";
        } else if (named != null && Math.abs(named.offset()) >= 100 * WallClock.HOUR) {
            return "Timezone offset is out of range (" + name + ")";
        } else if (named == null || !cursor.atEnd()) {
            return "Unknown or bad timezone (" + name + ")";
        }
        zone = named;
        return null;
    }

    final Zone zone() {
        return initialized(zone);
    }

    @Override
    boolean isInitialized() {
        return zone != null;
    }

    @Override
    void describe(PhpArray properties) {
        zone.describe(properties);
    }

    @Override
    boolean restore(PhpArray properties) {
        return properties.get("timezone_type") instanceof Long type
                && type >= Zone.OFFSET
                && type <= Zone.REGION
                && properties.get("timezone") instanceof PhpString name
                && open(name.toString()) == null;
    }

    @Override
    boolean isStateProperty(String name) {
        return name.equals("timezone_type") || name.equals("timezone");
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        zone = ((TimeZoneObject) original).zone;
    }

    @Override
    public int compare(Object left, Object right) {
        if (!(left instanceof TimeZoneObject first && right instanceof TimeZoneObject second)) {
            return super.compare(left, right);
        } else if (first.zone == null || second.zone == null) {
            throw Errors.exception("DateObjectError", "Trying to compare uninitialized DateTimeZone objects");
        } else if (first.zone.type() != second.zone.type()) {
            throw Errors.exception("DateException", "Cannot compare two different kinds of DateTimeZone objects");
        } else {
            return first.zone.name().equals(second.zone.name()) ? 0 : Comparison.UNORDERED;
        }
    }

    @Method("__construct")
    void construct(@NoNulBytes String timezone) {
        String problem = open(timezone);
        if (problem != null) {
            throw Errors.exception("DateInvalidTimeZoneException", "DateTimeZone::__construct(): " + problem);
        }
    }

    @Method
    String getName() {
        return zone().name();
    }

    @Method
    long getOffset(@Type("DateTimeInterface") PhpObject datetime) {
        return zone().offsetAt(DateObject.momentOf(datetime).seconds());
    }

    @Method(returns = "array|false")
    @Nullable
    PhpArray getTransitions(@Default("PHP_INT_MIN") long timestampBegin, @Default("2147483647") long timestampEnd) {
        Region region = zone().region();
        if (region == null) {
            return null;
        }
        PhpArray transitions = new PhpArray();
        long at = timestampBegin;
        do {
            Region.Label label = region.labelAt(at);
            PhpArray transition = new PhpArray();
            transition.put("ts", at);
            transition.put("time", DateFormatter.format("x-m-d\\TH:i:sP", Moment.at(at, Zone.UTC)));
            transition.put("offset", (long) label.offset());
            transition.put("isdst", label.dst());
            transition.put("abbr", PhpString.of(label.abbreviation()));
            transitions.append(transition);
            at = region.nextTransition(at);
        } while (at < (timestampEnd == Long.MAX_VALUE ? Integer.MAX_VALUE : timestampEnd));
        return transitions;
    }

    @Method(returns = "array|false")
    @Nullable
    PhpArray getLocation() {
        return zone().region() == null ? null : zone.region().location();
    }

    @Method
    static PhpArray listAbbreviations() {
        PhpArray abbreviations = new PhpArray();
        for (String[] row : ZoneTable.abbreviations().rows()) {
            PhpArray uses = new PhpArray();
            for (int i = 1; i < row.length; i++) {
                String[] parts = row[i].split(",", -1);
                PhpArray use = new PhpArray();
                use.put("dst", parts[0].equals("1"));
                use.put("offset", Long.valueOf(parts[1]));
                use.put("timezone_id", parts[2].isEmpty() ? null : PhpString.of(parts[2]));
                uses.append(use);
            }
            abbreviations.put(row[0], uses);
        }
        return abbreviations;
    }

    @Method
    static PhpArray listIdentifiers(
            @Default("DateTimeZone::ALL") long timezoneGroup, @Default("null") @Nullable String countryCode) {
        if (timezoneGroup == PER_COUNTRY && (countryCode == null || countryCode.length() != 2)) {
            throw Errors.argumentError(
                    2,
                    "must be a two-letter ISO 3166-1 compatible country code when argument #1 ($timezoneGroup) is DateTimeZone::PER_COUNTRY");
        } else if (timezoneGroup < AFRICA || timezoneGroup > PER_COUNTRY) {
            throw Errors.argumentError(1, "must be one of the DateTimeZone group constants");
        }
        PhpArray names = new PhpArray();
        for (String[] row : ZoneTable.zones().rows()) {
            int slash = row[Region.NAME].indexOf('/');
            int group = GROUPS.indexOf(slash < 0 ? row[Region.NAME] : row[Region.NAME].substring(0, slash));
            boolean inGroup = timezoneGroup == ALL_WITH_BC
                    || (row[Region.IS_CURRENT].equals("1") && (timezoneGroup >> group & 1) != 0);
            if ((timezoneGroup == PER_COUNTRY ? row[Region.COUNTRY].equalsIgnoreCase(countryCode) : inGroup)
                    && Region.find(row[0]) != null) {
                names.append(PhpString.of(row[Region.NAME]));
            }
        }
        return names;
    }

    @Method(value = "__set_state", returns = "DateTimeZone")
    static PhpObject setState(PhpArray array) {
        return fromState(Classes.builtin("DateTimeZone"), array);
    }
}
