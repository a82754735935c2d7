package org.jumbophp.runtime.ext.calendar;

import java.nio.charset.Charset;
import java.util.List;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** The Jewish calendar. Months count from Tishri; month 6, Adar I, has no days outside leap years. */
final class JewishCalendar {
    @Constant
    static final int CAL_JEWISH_ADD_ALAFIM_GERESH = 2;

    @Constant
    static final int CAL_JEWISH_ADD_ALAFIM = 4;

    @Constant
    static final int CAL_JEWISH_ADD_GERESHAYIM = 8;

    private static final long EPOCH = 347_998;
    private static final long LAST_DAY = 324_542_846;
    private static final List<String> MONTHS = List.of(
            "Tishri", "Heshvan", "Kislev", "Tevet", "Shevat", "Adar I", "Adar II", "Nisan", "Iyyar", "Sivan", "Tammuz",
            "Av", "Elul");
    private static final List<String> HEBREW_MONTHS = List.of(
            "תשרי", "חשון", "כסלו", "טבת", "שבט", "אדר א'", "אדר ב'", "ניסן", "אייר", "סיון", "תמוז", "אב", "אלול");

    /** The letters for 1 to 9, 10 to 90, and 100 to 400. */
    private static final String NUMERALS = " אבגדהוזחטיכלמנסעפצקרשת";

    private JewishCalendar() {}

    static boolean isLeap(long year) {
        return (7 * year + 1) % 19 < 7;
    }

    static String monthName(long year, int month) {
        return month == 7 && !isLeap(year) ? "Adar" : MONTHS.get(month - 1);
    }

    /** Days from the epoch to a year's new moon, put off by a day where that is a Sunday, Wednesday or Friday. */
    private static long elapsedDays(long year) {
        long months = Math.floorDiv(235 * year - 234, 19);
        long days = 29 * months + Math.floorDiv(12_084 + 13_753 * months, 25_920);
        return Math.floorMod(3 * (days + 1), 7) < 3 ? days + 1 : days;
    }

    private static long newYear(long year) {
        long days = elapsedDays(year);
        return EPOCH + days + (elapsedDays(year + 1) - days == 356 ? 2 : days - elapsedDays(year - 1) == 382 ? 1 : 0);
    }

    static long monthStart(long year, int month) {
        long day = newYear(year);
        long kind = (newYear(year + 1) - day) % 10;
        for (int earlier = 1; earlier < month; earlier++) {
            day += switch (earlier) {
                case 2 -> kind == 5 ? 30 : 29;
                case 3 -> kind == 3 ? 29 : 30;
                case 6 -> isLeap(year) ? 30 : 0;
                default -> earlier < 6 ? 29 + earlier % 2 : 30 - earlier % 2;
            };
        }
        return day;
    }

    static CalendarDate toDate(long dayNumber) {
        if (dayNumber < EPOCH || dayNumber > LAST_DAY) {
            return CalendarDate.NONE;
        }
        long year = (dayNumber - EPOCH) * 98_496 / 35_975_351 + 2;
        while (newYear(year) > dayNumber) {
            year--;
        }
        int month = MONTHS.size();
        while (monthStart(year, month) > dayNumber) {
            month--;
        }
        return new CalendarDate(year, month, (int) (dayNumber - monthStart(year, month)) + 1);
    }

    @Builtin("jdtojewish")
    static PhpString describe(long julianDay, @Default("false") boolean hebrew, @Default("0") long flags) {
        CalendarDate date = toDate(julianDay);
        if (!hebrew) {
            return PhpString.of(date.toString());
        } else if (date.year() < 1 || date.year() > 9999) {
            throw Errors.valueError("Year out of range (0-9999)");
        }
        String month = date.month() == 7 && !isLeap(date.year()) ? "אדר" : HEBREW_MONTHS.get(date.month() - 1);
        return PhpString.wrap((numeral(date.day(), flags) + " " + month + " " + numeral((int) date.year(), flags))
                .getBytes(Charset.forName("ISO-8859-8")));
    }

    private static String numeral(int number, long flags) {
        String thousands = number < 1000
                ? ""
                : NUMERALS.charAt(number / 1000)
                        + ((flags & CAL_JEWISH_ADD_ALAFIM_GERESH) != 0 ? "'" : "")
                        + ((flags & CAL_JEWISH_ADD_ALAFIM) != 0 ? " אלפים " : "");
        StringBuilder letters = new StringBuilder("ת".repeat(number % 1000 / 400));
        int hundreds = number % 1000 % 400 / 100;
        int rest = number % 100;
        // 15 and 16 are written as 9 + 6 and 9 + 7.
        boolean isSpecial = rest == 15 || rest == 16;
        for (int index : new int[] {
            hundreds == 0 ? 0 : 18 + hundreds,
            isSpecial ? 9 : rest < 10 ? 0 : 9 + rest / 10,
            isSpecial ? rest - 9 : rest % 10
        }) {
            letters.append(index == 0 ? "" : NUMERALS.charAt(index));
        }
        if ((flags & CAL_JEWISH_ADD_GERESHAYIM) != 0 && letters.length() > 0) {
            letters.insert(Math.max(letters.length() - 1, 1), letters.length() == 1 ? '\'' : '"');
        }
        return thousands + letters;
    }
}
