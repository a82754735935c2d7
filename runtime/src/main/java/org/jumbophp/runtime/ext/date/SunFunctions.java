package org.jumbophp.runtime.ext.date;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Sunrise, sunset and twilight, by Paul Schlyter's method. Angles are in degrees. */
@Setting(name = "date.default_latitude", value = "31.7667")
@Setting(name = "date.default_longitude", value = "35.2333")
@Setting(name = "date.sunset_zenith", value = "90.833333")
@Setting(name = "date.sunrise_zenith", value = "90.833333")
final class SunFunctions {
    private static final String UNUSED = "8.4, as date_sunrise() and date_sunset() were deprecated in 8.1";
    private static final String REPLACED = "8.1, use date_sun_info() instead";
    private static final long JANUARY_2000 = 946_728_000;

    @Constant(deprecated = UNUSED)
    static final int SUNFUNCS_RET_TIMESTAMP = 0;

    @Constant(deprecated = UNUSED)
    static final int SUNFUNCS_RET_STRING = 1;

    @Constant(deprecated = UNUSED)
    static final int SUNFUNCS_RET_DOUBLE = 2;

    private SunFunctions() {}

    /**
     * The sun's path on one day, in hours after a UTC midnight.
     *
     * @param cosine of half the arc above the altitude; beyond -1 or 1, the sun stays above or below it
     */
    private record Day(long midnight, double transit, double cosine) {
        boolean crosses() {
            return Math.abs(cosine) < 1;
        }

        /** The side is -1 for rising, 0 for the transit and 1 for setting. */
        double hour(int side) {
            return side == 0 ? transit : transit + side * Math.toDegrees(Math.acos(cosine)) / 15;
        }

        long timestamp(int side) {
            return (long) (hour(side) * WallClock.HOUR + midnight);
        }
    }

    private static double sine(double degrees) {
        return Math.sin(Math.toRadians(degrees));
    }

    private static double cosine(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }

    private static double revolution(double degrees) {
        return degrees - 360 * Math.floor(degrees / 360);
    }

    private static Day day(long timestamp, double latitude, double longitude, double altitude, boolean upperLimb) {
        long midnight =
                Moment.at(timestamp, DateState.defaultZone()).wallClock().epochDay() * WallClock.DAY;
        double days = (double) (midnight - JANUARY_2000) / WallClock.DAY + 2 - longitude / 360;
        double anomaly = revolution(356.0470 + 0.9856002585 * days);
        double perihelion = 282.9404 + 4.70935E-5 * days;
        double eccentricity = 0.016709 - 1.151E-9 * days;
        double eccentric =
                anomaly + Math.toDegrees(eccentricity) * sine(anomaly) * (1 + eccentricity * cosine(anomaly));
        double x = cosine(eccentric) - eccentricity;
        double y = Math.sqrt(1 - eccentricity * eccentricity) * sine(eccentric);
        double ecliptic = Math.toDegrees(Math.atan2(y, x)) + perihelion;
        double obliquity = 23.4393 - 3.563E-7 * days;
        double ascension = Math.toDegrees(Math.atan2(sine(ecliptic) * cosine(obliquity), cosine(ecliptic)));
        double declination = Math.toDegrees(Math.asin(sine(ecliptic) * sine(obliquity)));
        double hourAngle = revolution(anomaly + perihelion + longitude - ascension + 180) - 180;
        double edge = altitude - (upperLimb ? 0.2666 / Math.hypot(x, y) : 0);
        return new Day(
                midnight,
                12 - hourAngle / 15,
                (sine(edge) - sine(latitude) * sine(declination)) / (cosine(latitude) * cosine(declination)));
    }

    private static double orSetting(@Nullable Double given, String setting) {
        return given != null
                ? given
                : Convert.toDouble(PhpString.of(Request.current().core.string(setting)));
    }

    private static Object crossing(
            int side,
            long timestamp,
            long format,
            @Nullable Double latitude,
            @Nullable Double longitude,
            double zenith,
            @Nullable Double utcOffset) {
        if (format < SUNFUNCS_RET_TIMESTAMP || format > SUNFUNCS_RET_DOUBLE) {
            throw Errors.argumentError(
                    2, "must be one of SUNFUNCS_RET_TIMESTAMP, SUNFUNCS_RET_STRING, or SUNFUNCS_RET_DOUBLE");
        }
        Day day = day(
                timestamp,
                orSetting(latitude, "date.default_latitude"),
                orSetting(longitude, "date.default_longitude"),
                90 - zenith,
                true);
        if (!day.crosses()) {
            return false;
        } else if (format == SUNFUNCS_RET_TIMESTAMP) {
            return day.timestamp(side);
        }
        double hour = day.hour(side)
                + (utcOffset != null
                        ? utcOffset
                        : (double) DateState.defaultZone().offsetAt(0) / WallClock.HOUR);
        hour -= hour > 24 || hour < 0 ? Math.floor(hour / 24) * 24 : 0;
        if (!(hour >= 0 && hour <= 24)) {
            return false;
        }
        return format == SUNFUNCS_RET_DOUBLE
                ? (Object) hour
                : PhpString.of(Digits.padded((long) hour, 2) + ":" + Digits.padded((long) (hour % 1 * 60), 2));
    }

    @Builtin(value = "date_sunrise", returns = "string|int|float|false", deprecated = REPLACED)
    static Object sunrise(
            long timestamp,
            @Named("returnFormat") @Default("SUNFUNCS_RET_STRING") long format,
            @Default("null") @Nullable Double latitude,
            @Default("null") @Nullable Double longitude,
            @Default("null") @Nullable Double zenith,
            @Named("utcOffset") @Default("null") @Nullable Double offset) {
        return crossing(-1, timestamp, format, latitude, longitude, orSetting(zenith, "date.sunrise_zenith"), offset);
    }

    @Builtin(value = "date_sunset", returns = "string|int|float|false", deprecated = REPLACED)
    static Object sunset(
            long timestamp,
            @Named("returnFormat") @Default("SUNFUNCS_RET_STRING") long format,
            @Default("null") @Nullable Double latitude,
            @Default("null") @Nullable Double longitude,
            @Default("null") @Nullable Double zenith,
            @Named("utcOffset") @Default("null") @Nullable Double offset) {
        return crossing(1, timestamp, format, latitude, longitude, orSetting(zenith, "date.sunset_zenith"), offset);
    }

    @Builtin("date_sun_info")
    static PhpArray info(long timestamp, double latitude, double longitude) {
        if (!Double.isFinite(latitude) || !Double.isFinite(longitude)) {
            throw Errors.argumentError(Double.isFinite(latitude) ? 3 : 2, "must be finite");
        }
        PhpArray info = new PhpArray();
        Day day = day(timestamp, latitude, longitude, -35.0 / 60, true);
        add(info, "sunrise", "sunset", day);
        info.put("transit", day.timestamp(0));
        double altitude = 0;
        for (String kind : List.of("civil", "nautical", "astronomical")) {
            altitude -= 6;
            add(
                    info,
                    kind + "_twilight_begin",
                    kind + "_twilight_end",
                    day(timestamp, latitude, longitude, altitude, false));
        }
        return info;
    }

    private static void add(PhpArray info, String rising, String setting, Day day) {
        info.put(rising, day.crosses() ? (Object) day.timestamp(-1) : (Object) (day.cosine() < 0));
        info.put(setting, day.crosses() ? (Object) day.timestamp(1) : (Object) (day.cosine() < 0));
    }
}
