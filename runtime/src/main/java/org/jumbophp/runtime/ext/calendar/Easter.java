package org.jumbophp.runtime.ext.calendar;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;

/** The date of Easter. */
final class Easter {
    @Constant
    static final int CAL_EASTER_DEFAULT = 0;

    @Constant
    static final int CAL_EASTER_ROMAN = 1;

    @Constant
    static final int CAL_EASTER_ALWAYS_GREGORIAN = 2;

    @Constant
    static final int CAL_EASTER_ALWAYS_JULIAN = 3;

    private static final long LAST_YEAR = Long.MAX_VALUE / 5 * 4;
    private static final long LAST_TIMESTAMP_YEAR = 2_000_000_000;

    private Easter() {}

    static ZoneId systemZone() {
        String name = Request.current().os.environment().get("TZ");
        return name == null
                ? ZoneId.systemDefault()
                : TimeZone.getTimeZone(name).toZoneId();
    }

    private static long year(@Nullable Long given) {
        long year = given != null ? given : Year.now(systemZone()).getValue();
        if (year <= 0 || year > LAST_YEAR) {
            throw Errors.argumentError(1, "must be between 1 and " + LAST_YEAR);
        }
        return year;
    }

    @Builtin("easter_date")
    static long timestamp(@Default("null") @Nullable Long year, @Default("CAL_EASTER_DEFAULT") long mode) {
        long chosen = year(year);
        if (chosen < 1970 || chosen > LAST_TIMESTAMP_YEAR) {
            throw Errors.argumentError(
                    1,
                    chosen < 1970
                            ? "must be a year after 1970 (inclusive)"
                            : "must be a year before 2.000.000.000 (inclusive)");
        }
        // The calendar repeats every 400 years, which brings the last years within java.time's range.
        long cycles = Math.max(0, chosen - Year.MAX_VALUE + 400) / 400;
        return LocalDate.of((int) (chosen - 400 * cycles), Month.MARCH, 21)
                        .plusDays(daysAfterEquinox(chosen, mode))
                        .atStartOfDay(systemZone())
                        .toEpochSecond()
                + TimeUnit.DAYS.toSeconds(146_097 * cycles);
    }

    @Builtin("easter_days")
    static long daysAfterEquinox(@Default("null") @Nullable Long year, @Default("CAL_EASTER_DEFAULT") long mode) {
        long chosen = year(year);
        long golden = chosen % 19 + 1;
        boolean isJulian = mode == CAL_EASTER_ALWAYS_JULIAN
                || (mode != CAL_EASTER_ALWAYS_GREGORIAN && chosen <= (mode == CAL_EASTER_ROMAN ? 1582 : 1752));
        long dominical = chosen + chosen / 4 + (isJulian ? 5 : chosen / 400 - chosen / 100);
        long correction =
                isJulian ? -7 : (chosen - 1600) / 100 - (chosen - 1600) / 400 - (chosen - 1400) / 100 * 8 / 25;
        long fullMoon = Math.floorMod(3 - 11 * golden + correction, 30);
        fullMoon -= fullMoon == 29 || (fullMoon == 28 && golden > 11) ? 1 : 0;
        return fullMoon + Math.floorMod(4 - fullMoon - dominical % 7, 7) + 1;
    }
}
