package org.jumbophp.runtime.ext.standard;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;

/** What {@code nl_langinfo} knows, under the numbers that glibc gives. */
@Constant
final class LocaleItems {
    static final int ABDAY_1 = 131072;
    static final int ABDAY_2 = 131073;
    static final int ABDAY_3 = 131074;
    static final int ABDAY_4 = 131075;
    static final int ABDAY_5 = 131076;
    static final int ABDAY_6 = 131077;
    static final int ABDAY_7 = 131078;
    static final int DAY_1 = 131079;
    static final int DAY_2 = 131080;
    static final int DAY_3 = 131081;
    static final int DAY_4 = 131082;
    static final int DAY_5 = 131083;
    static final int DAY_6 = 131084;
    static final int DAY_7 = 131085;
    static final int ABMON_1 = 131086;
    static final int ABMON_2 = 131087;
    static final int ABMON_3 = 131088;
    static final int ABMON_4 = 131089;
    static final int ABMON_5 = 131090;
    static final int ABMON_6 = 131091;
    static final int ABMON_7 = 131092;
    static final int ABMON_8 = 131093;
    static final int ABMON_9 = 131094;
    static final int ABMON_10 = 131095;
    static final int ABMON_11 = 131096;
    static final int ABMON_12 = 131097;
    static final int MON_1 = 131098;
    static final int MON_2 = 131099;
    static final int MON_3 = 131100;
    static final int MON_4 = 131101;
    static final int MON_5 = 131102;
    static final int MON_6 = 131103;
    static final int MON_7 = 131104;
    static final int MON_8 = 131105;
    static final int MON_9 = 131106;
    static final int MON_10 = 131107;
    static final int MON_11 = 131108;
    static final int MON_12 = 131109;
    static final int AM_STR = 131110;
    static final int PM_STR = 131111;
    static final int D_T_FMT = 131112;
    static final int D_FMT = 131113;
    static final int T_FMT = 131114;
    static final int T_FMT_AMPM = 131115;
    static final int ERA = 131116;
    static final int ERA_YEAR = 131117;
    static final int ERA_D_T_FMT = 131120;
    static final int ERA_D_FMT = 131118;
    static final int ERA_T_FMT = 131121;
    static final int ALT_DIGITS = 131119;
    static final int INT_CURR_SYMBOL = 262144;
    static final int CURRENCY_SYMBOL = 262145;
    static final int CRNCYSTR = 262159;
    static final int MON_DECIMAL_POINT = 262146;
    static final int MON_THOUSANDS_SEP = 262147;
    static final int MON_GROUPING = 262148;
    static final int POSITIVE_SIGN = 262149;
    static final int NEGATIVE_SIGN = 262150;
    static final int INT_FRAC_DIGITS = 262151;
    static final int FRAC_DIGITS = 262152;
    static final int P_CS_PRECEDES = 262153;
    static final int P_SEP_BY_SPACE = 262154;
    static final int N_CS_PRECEDES = 262155;
    static final int N_SEP_BY_SPACE = 262156;
    static final int P_SIGN_POSN = 262157;
    static final int N_SIGN_POSN = 262158;
    static final int DECIMAL_POINT = 65536;
    static final int RADIXCHAR = 65536;
    static final int THOUSANDS_SEP = 65537;
    static final int THOUSEP = 65537;
    static final int GROUPING = 65538;
    static final int YESEXPR = 327680;
    static final int NOEXPR = 327681;
    static final int YESSTR = 327682;
    static final int NOSTR = 327683;
    static final int CODESET = 14;

    private static final List<String> TIME_FORMATS =
            List.of("AM", "PM", "%a %b %e %H:%M:%S %Y", "%m/%d/%y", "%H:%M:%S", "%I:%M:%S %p", "", "", "", "", "", "");

    private LocaleItems() {}

    @Builtin(value = "nl_langinfo", returns = "string|false")
    static @Nullable String describe(long item) {
        if (item >= ABDAY_1 && item <= MON_12) {
            int index = (int) item - ABDAY_1;
            String name = item <= DAY_7
                    ? DayOfWeek.SUNDAY.plus(index).name()
                    : Month.JANUARY.plus(item - ABMON_1).name();
            return name.charAt(0)
                    + Names.lower(
                            name.substring(1, item < DAY_1 || (item > DAY_7 && item < MON_1) ? 3 : name.length()));
        } else if (item >= AM_STR && item <= ERA_T_FMT) {
            return TIME_FORMATS.get((int) item - AM_STR);
        } else if (item >= INT_CURR_SYMBOL && item <= CRNCYSTR) {
            return item == CRNCYSTR ? "-" : item >= INT_FRAC_DIGITS ? "\377" : "";
        } else if (item >= DECIMAL_POINT && item <= GROUPING) {
            return item == DECIMAL_POINT ? "." : "";
        } else if (item >= YESEXPR && item <= NOSTR) {
            return item == YESEXPR ? "^[yY]" : item == NOEXPR ? "^[nN]" : "";
        } else if (item == CODESET) {
            return Locales.isUtf8() ? "UTF-8" : "ANSI_X3.4-1968";
        }
        Errors.builtinWarning("Item '" + item + "' is not valid");
        return null;
    }
}
