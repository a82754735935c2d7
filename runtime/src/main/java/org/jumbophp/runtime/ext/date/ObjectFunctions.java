package org.jumbophp.runtime.ext.date;

import java.time.zone.ZoneRulesProvider;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The procedural forms of the date classes' methods. They warn where a method would throw. */
final class ObjectFunctions {
    /** The zone that stands for an offset with no known abbreviation, as minutes east, then whether it is summer time. */
    private static final String USUAL_ZONES =
            " -660,0,Pacific/Apia -600,0,Pacific/Honolulu -540,0,America/Anchorage -480,1,America/Anchorage -480,0,America/Los_Angeles"
                    + " -420,1,America/Los_Angeles -420,0,America/Denver -360,1,America/Denver -360,0,America/Chicago -300,1,America/Chicago -300,0,America/New_York"
                    + " -270,0,America/Caracas -240,1,America/New_York -240,0,America/Halifax -180,1,America/Halifax -180,0,America/Sao_Paulo -120,1,America/Sao_Paulo"
                    + " -120,0,America/Noronha -60,0,Atlantic/Azores 0,1,Atlantic/Azores 0,0,UTC 60,1,Europe/London 60,0,Europe/Paris 120,1,Europe/Paris 120,0,Europe/Helsinki"
                    + " 180,1,Europe/Helsinki 180,0,Europe/Moscow 240,1,Europe/Moscow 240,0,Asia/Dubai 300,0,Asia/Karachi 330,0,Asia/Kolkata 345,0,Asia/Katmandu"
                    + " 360,1,Asia/Yekaterinburg 420,1,Asia/Novosibirsk 420,0,Asia/Krasnoyarsk 480,0,Asia/Shanghai 480,1,Asia/Krasnoyarsk 540,0,Asia/Tokyo"
                    + " 600,0,Australia/Melbourne 630,1,Australia/Adelaide 660,1,Australia/Melbourne 720,0,Pacific/Auckland 780,1,Pacific/Auckland ";

    private ObjectFunctions() {}

    @Builtin(value = "date_create", returns = "DateTime|false")
    static @Nullable PhpObject create(
            @Default("\"now\"") String datetime, @Default("null") @Nullable TimeZoneObject timezone) {
        return DateObject.create(Classes.builtin("DateTime"), DateObject.parse(datetime), timezone, false);
    }

    @Builtin(value = "date_create_immutable", returns = "DateTimeImmutable|false")
    static @Nullable PhpObject createImmutable(
            @Default("\"now\"") String datetime, @Default("null") @Nullable TimeZoneObject timezone) {
        return DateObject.create(Classes.builtin("DateTimeImmutable"), DateObject.parse(datetime), timezone, false);
    }

    @Builtin(value = "date_create_from_format", returns = "DateTime|false")
    static @Nullable PhpObject createFromFormat(
            String format, @NoNulBytes String datetime, @Default("null") @Nullable TimeZoneObject timezone) {
        return MutableDate.createFromFormat(Classes.builtin("DateTime"), format, datetime, timezone);
    }

    @Builtin(value = "date_create_immutable_from_format", returns = "DateTimeImmutable|false")
    static @Nullable PhpObject createImmutableFromFormat(
            String format, @NoNulBytes String datetime, @Default("null") @Nullable TimeZoneObject timezone) {
        return ImmutableDate.createFromFormat(Classes.builtin("DateTimeImmutable"), format, datetime, timezone);
    }

    @Builtin("date_format")
    static PhpString format(@Type("DateTimeInterface") PhpObject object, String format) {
        return ((DateObject) object).format(format);
    }

    @Builtin(value = "date_modify", returns = "DateTime|false")
    static @Nullable PhpObject modify(MutableDate object, String modifier) {
        Moment base = object.moment();
        ParsedDate parsed = DateState.remember(DateParser.parse(modifier));
        if (!parsed.errors.isEmpty()) {
            Errors.builtinWarning(DateObject.describeFailure(modifier, parsed));
            return null;
        }
        return object.set(parsed.modify(base));
    }

    @Builtin("date_add")
    static MutableDate add(MutableDate object, IntervalObject interval) {
        return object.add(interval);
    }

    @Builtin("date_sub")
    static MutableDate subtract(MutableDate object, IntervalObject interval) {
        if (!interval.canBeSubtracted()) {
            Errors.builtinWarning(IntervalObject.NOT_SUBTRACTABLE);
            return object;
        }
        return object.sub(interval);
    }

    @Builtin(value = "date_timezone_get", returns = "DateTimeZone|false")
    static TimeZoneObject getTimezone(@Type("DateTimeInterface") PhpObject object) {
        return ((DateObject) object).getTimezone();
    }

    @Builtin("date_timezone_set")
    static MutableDate setTimezone(MutableDate object, TimeZoneObject timezone) {
        return object.setTimezone(timezone);
    }

    @Builtin("date_offset_get")
    static long getOffset(@Type("DateTimeInterface") PhpObject object) {
        return ((DateObject) object).getOffset();
    }

    @Builtin("date_diff")
    static IntervalObject diff(
            @Named("baseObject") @Type("DateTimeInterface") PhpObject base,
            @Named("targetObject") @Type("DateTimeInterface") PhpObject target,
            @Default("false") boolean absolute) {
        return ((DateObject) base).diff(target, absolute);
    }

    @Builtin("date_time_set")
    static MutableDate setTime(
            MutableDate object, long hour, long minute, @Default("0") long second, @Default("0") long microsecond) {
        return object.setTime(hour, minute, second, microsecond);
    }

    @Builtin("date_date_set")
    static MutableDate setDate(MutableDate object, long year, long month, long day) {
        return object.setDate(year, month, day);
    }

    @Builtin("date_isodate_set")
    static MutableDate setIsoDate(
            MutableDate object, long year, long week, @Named("dayOfWeek") @Default("1") long weekday) {
        return object.setIsoDate(year, week, weekday);
    }

    @Builtin("date_timestamp_set")
    static MutableDate setTimestamp(MutableDate object, long timestamp) {
        return object.setTimestamp(timestamp);
    }

    @Builtin("date_timestamp_get")
    static long getTimestamp(@Type("DateTimeInterface") PhpObject object) {
        return ((DateObject) object).getTimestamp();
    }

    @Builtin(value = "timezone_open", returns = "DateTimeZone|false")
    static @Nullable TimeZoneObject openZone(@NoNulBytes String timezone) {
        TimeZoneObject object = Temporaries.hold(TimeZoneObject.of(Zone.UTC));
        String problem = object.open(timezone);
        if (problem != null) {
            Errors.builtinWarning(problem);
        }
        return problem == null ? object : null;
    }

    @Builtin("timezone_name_get")
    static String zoneName(TimeZoneObject object) {
        return object.getName();
    }

    @Builtin(value = "timezone_name_from_abbr", returns = "string|false")
    static @Nullable String zoneOfAbbreviation(
            String abbr, @Named("utcOffset") @Default("-1") long offset, @Named("isDST") @Default("-1") long dst) {
        if (abbr.equalsIgnoreCase("utc") || abbr.equalsIgnoreCase("gmt")) {
            return "UTC";
        }
        String[] row = ZoneTable.abbreviations().row(Names.lower(abbr));
        if (row == null) {
            String key = " " + offset / 60 + "," + dst + ",";
            int at = offset % 60 == 0 ? USUAL_ZONES.indexOf(key) : -1;
            return at < 0 ? null : USUAL_ZONES.substring(at + key.length(), USUAL_ZONES.indexOf(' ', at + 1));
        }
        String chosen = row[1];
        for (int i = row.length - 1; i >= 1; i--) {
            chosen = row[i].contains("," + offset + ",") ? row[i] : chosen;
        }
        return chosen.endsWith(",") ? null : chosen.substring(chosen.lastIndexOf(',') + 1);
    }

    @Builtin("timezone_offset_get")
    static long zoneOffset(TimeZoneObject object, @Type("DateTimeInterface") PhpObject datetime) {
        return object.getOffset(datetime);
    }

    @Builtin(value = "timezone_transitions_get", returns = "array|false")
    static @Nullable PhpArray transitions(
            TimeZoneObject object,
            @Named("timestampBegin") @Default("PHP_INT_MIN") long begin,
            @Named("timestampEnd") @Default("2147483647") long end) {
        return object.getTransitions(begin, end);
    }

    @Builtin(value = "timezone_location_get", returns = "array|false")
    static @Nullable PhpArray location(TimeZoneObject object) {
        return object.getLocation();
    }

    @Builtin("timezone_identifiers_list")
    static PhpArray identifiers(
            @Named("timezoneGroup") @Default("DateTimeZone::ALL") long group,
            @Named("countryCode") @Default("null") @Nullable String country) {
        return TimeZoneObject.listIdentifiers(group, country);
    }

    @Builtin("timezone_abbreviations_list")
    static PhpArray abbreviations() {
        return TimeZoneObject.listAbbreviations();
    }

    /** The JDK's "2025b" is PHP's "2025.2". */
    @Builtin("timezone_version_get")
    static String version() {
        String release = ZoneRulesProvider.getVersions("UTC").lastKey();
        return release.substring(0, 4) + "." + (release.charAt(4) - 'a' + 1);
    }

    @Builtin(value = "date_interval_create_from_date_string", returns = "DateInterval|false")
    static @Nullable IntervalObject intervalFromText(String datetime) {
        ParsedDate parsed = DateParser.parse(datetime);
        String problem = IntervalObject.problemOf(datetime, parsed);
        if (problem != null) {
            Errors.builtinWarning(problem);
        }
        return problem == null ? IntervalObject.of(parsed.relative, datetime) : null;
    }

    @Builtin("date_interval_format")
    static String formatInterval(IntervalObject object, String format) {
        return object.format(format);
    }
}
