package org.jumbophp.runtime.ext.calendar;

import java.time.Month;
import java.util.List;
import org.jumbophp.runtime.engine.Names;

/** The calendars, in the order of their constants. Day number 0 stands for a date that is not valid. */
enum Calendar {
    GREGORIAN("Gregorian", 31),
    JULIAN("Julian", 31),
    JEWISH("Jewish", 30),
    FRENCH("French", 30);

    static final long FRENCH_END = 2_380_953;

    private static final long FRENCH_EPOCH = 2_375_474;
    private static final List<String> FRENCH_MONTHS = List.of(
            "Vendemiaire",
            "Brumaire",
            "Frimaire",
            "Nivose",
            "Pluviose",
            "Ventose",
            "Germinal",
            "Floreal",
            "Prairial",
            "Messidor",
            "Thermidor",
            "Fructidor",
            "Extra");

    final String title;
    final long longestMonth;

    Calendar(String title, long longestMonth) {
        this.title = title;
        this.longestMonth = longestMonth;
    }

    static String capitalize(Enum<?> constant, boolean abbreviated) {
        String name = constant.name();
        return name.charAt(0) + Names.lower(name.substring(1, abbreviated ? 3 : name.length()));
    }

    int months() {
        return this == JEWISH || this == FRENCH ? 13 : 12;
    }

    String monthName(long year, int month, boolean abbreviated) {
        if (month == 0) {
            return "";
        }
        return this == JEWISH
                ? JewishCalendar.monthName(year, month)
                : this == FRENCH ? FRENCH_MONTHS.get(month - 1) : capitalize(Month.of(month), abbreviated);
    }

    long toDayNumber(long year, long month, long day) {
        if (year == 0 || month < 1 || month > months() || day < 1 || day > longestMonth) {
            return 0;
        } else if (this == JEWISH) {
            return year < 0 ? 0 : JewishCalendar.monthStart(year, (int) month) + day - 1;
        } else if (this == FRENCH) {
            return year < 0 || year > 14 ? 0 : FRENCH_EPOCH + year * 1461 / 4 + (month - 1) * 30 + day;
        }
        // Years are counted from March of 4801 BC, so that a leap day comes last.
        long years = year + (year < 0 ? 4801 : 4800) - (month < 3 ? 1 : 0);
        long days = years * 1461 / 4 + ((month + 9) % 12 * 153 + 2) / 5 + day;
        return Math.max(0, this == JULIAN ? days - 32_083 : days - years / 100 + years / 400 - 32_045);
    }

    CalendarDate toDate(long dayNumber) {
        if (dayNumber <= 0 || dayNumber > 1L << 50) {
            return CalendarDate.NONE;
        } else if (this == JEWISH) {
            return JewishCalendar.toDate(dayNumber);
        } else if (this == FRENCH) {
            long quarters = (dayNumber - FRENCH_EPOCH) * 4 - 1;
            int dayOfYear = (int) (quarters % 1461 / 4);
            return quarters < 1461 || dayNumber >= FRENCH_END
                    ? CalendarDate.NONE
                    : new CalendarDate(quarters / 1461, dayOfYear / 30 + 1, dayOfYear % 30 + 1);
        }
        long quarters = (dayNumber + (this == JULIAN ? 32_083 : 32_045)) * 4 - 1;
        long centuries = this == JULIAN ? 0 : quarters / 146_097;
        quarters = (quarters - centuries * 146_097) | 3;
        int fifths = (int) (quarters % 1461 / 4) * 5 + 2;
        int month = (fifths / 153 + 2) % 12 + 1;
        long year = centuries * 100 + quarters / 1461 + (month < 3 ? 1 : 0) - 4800;
        return year > Integer.MAX_VALUE
                ? CalendarDate.NONE
                : new CalendarDate(year <= 0 ? year - 1 : year, month, fifths % 153 / 5 + 1);
    }
}
