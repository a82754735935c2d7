package org.jumbophp.runtime.ext.date;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.runtime.engine.Names;

/**
 * The notations that {@code strtotime} understands, as PHP's manual lists them. Each is a pattern and a recipe, whose
 * letters {@link DateParser} follows to read what the pattern matched.
 */
final class DateGrammar {
    static final List<String> ORDINALS = List.of(
            "this",
            "first",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eighth",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth");

    private static final String SPACE = "([ \t]|\u00c2\u00a0|\u00e2\u0080\u00af)+";
    private static final String GAP = "(" + SPACE + ")?";
    private static final String HOUR = "([01]?#|2[0-4])";
    private static final String HH = "([01]#|2[0-4])";
    private static final String HOUR12 = "(0?[1-9]|1[0-2])";
    private static final String MINUTE = "[0-5]?#";
    private static final String II = "[0-5]#";
    private static final String SECOND = "([0-5]?#|60)";
    private static final String SS = "([0-5]#|60)";
    private static final String MERIDIAN = "[AaPp].?m.?[\0\t ]";
    private static final String ZONE = "([(]?[A-Za-z]" + "[A-Za-z]?".repeat(5) + "[)]?|[A-Z][a-z]+([_/-][A-Za-z_]+)+)";
    private static final String OFFSET =
            "(GMT)?[+-](" + HOUR + "(:?" + MINUTE + ")?|" + HH + II + SS + "|" + HH + ":" + II + ":" + SS + ")";
    private static final String MONTH = "(0?#|1[0-2])";
    private static final String MM = "(0#|1[0-2])";
    private static final String DAY = "([0-2]?#|3[01])([s][t]|[n][d]|[r][d]|[t][h])?";
    private static final String DD = "([0-2]#|3[01])";
    private static final String YEAR = "##?#?#?";
    private static final String WEEK = "(0[1-9]|[1-4]#|5[0-3])";
    private static final String SHORT_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)";
    private static final String MONTH_WORD =
            "(" + Names.lower(String.join("|", WallClock.MONTHS)) + "|" + SHORT_MONTH + ")";
    private static final String MONTH_NAME = "(" + MONTH_WORD + "|II?I?|I[VX]|VI?I?I?|XI?I?)";
    private static final String DAY_NAME =
            "((" + Names.lower(String.join("|", WallClock.WEEKDAYS)) + ")s?|sun|mon|tues?|wed(nes)?|thu(rs?)?|fri|sat)";
    private static final String UNIT =
            "(ms|\u00c2\u00b5s|(msec|millisecond|\u00c2\u00b5sec|microsecond|usec|sec|second|min|minute|hour|day|fortnight|forthnight|month|year|weekday)s?|weeks|"
                    + DAY_NAME + ")";
    private static final String NEIGHBOUR = "(next|last|previous|this)";
    private static final String ORDINAL = "(" + String.join("|", ORDINALS) + "|eight|" + NEIGHBOUR + ")";
    private static final String FILL = "[ .\t-]*";
    private static final String MONTH_AND_DAY = MONTH_NAME + FILL + DAY + "([,.stndrh\t ]+|\0)";
    private static final String TIME12 = HOUR12 + "([:.]" + II + "|[:.]" + MINUTE + "[:.]" + SS + ")";
    private static final String TIME24 = "t?" + HOUR + "[:.]" + MINUTE;
    private static final String ZONED_TIME = TIME24 + "[:.]" + SS + GAP + "(" + OFFSET + "|" + ZONE + ")";

    private static final String[][] NOTATIONS = {
        {"ago", "<"},
        {DAY_NAME + "|weekdays?", "l"},
        {"yesterday", "-"},
        {"now", ""},
        {"noon", "0TN"},
        {"midnight|today", "0"},
        {"tomorrow", "+"},
        {"@-?#+(." + "#?".repeat(6) + ")?", "@"},
        {"(first|last) day of", "E"},
        {"(back|front) of " + HOUR + "(" + GAP + MERIDIAN + ")?", "B"},
        {ORDINAL + SPACE + DAY_NAME + SPACE + "of", "O"},
        {"(" + HOUR12 + "|" + TIME12 + ")" + GAP + MERIDIAN, "Tta"},
        {HOUR12 + ":" + II + ":" + SS + "[:.]#+" + MERIDIAN, "Tta"},
        {"t" + HOUR + "|" + TIME24 + "([:.]" + SECOND + "(.#+)?)?", "Tt"},
        {"t?" + HH + II, "G"},
        {"t?" + HH + II + SS, "This"},
        {MONTH + "/" + DAY + "(/" + YEAR + ")?", "Dmdy"},
        {"[+-]?####-" + MM + "-" + DD + "|####/" + MM + "/" + DD + "/?|####/" + MONTH + "/" + DAY, "DXmd"},
        {"##-" + MM + "-" + DD, "Dymd"},
        {"[+-]#####" + "#?".repeat(14) + "-" + MM + "-" + DD, "DXmd"},
        {"####-" + MONTH, "Dym1"},
        {YEAR + "-" + MONTH + "-" + DAY, "Dymd"},
        {DAY + FILL + MONTH_NAME + "[ .-]*" + YEAR, "DdMy"},
        {DAY + "[.\t-]" + MONTH + "[.-]####|" + DAY + "[.\t]" + MONTH + ".##", "Ddmy"},
        {MONTH_NAME + FILL + "####", "DMy1"},
        {"####" + FILL + MONTH_NAME, "DyM1"},
        {MONTH_NAME + FILL + DAY + "[,.stndrh\t ]+" + YEAR, "DMdy"},
        {MONTH_AND_DAY, "DMd"},
        {DAY + FILL + MONTH_NAME, "DdM"},
        {"####" + MM + DD, "DYmd"},
        {"####" + MM + DD + "(T" + HOUR + ":" + II + ":" + SS + "|t" + HOUR + II + SS + ")", "TDYmdhis"},
        {"####-" + MM + "-" + DD + "T" + HH + ":" + II + ":" + SS + ".#+(" + OFFSET + ")?", "TDYmdtz"},
        {
            "####-" + MONTH + "-" + DAY + "T" + HOUR + ":" + MINUTE + ":" + SECOND + "|####:" + MM + ":" + DD + " " + HH
                    + ":" + II + ":" + SS,
            "TDYmdhis"
        },
        {"####[.-]?(00[1-9]|0[1-9]#|[12]##|3[0-5]#|36[0-6])", "Dyj"},
        {"####-?W" + WEEK + "(-?[0-7])?", "DYW"},
        {SHORT_MONTH + "-" + DD + "-" + YEAR, "DMdy"},
        {YEAR + "-" + SHORT_MONTH + "-" + DD, "DyMd"},
        {DAY + "/" + SHORT_MONTH + "/####:" + HH + ":" + II + ":" + SS + SPACE + OFFSET, "TDdMYhisz"},
        {"####", "Y"},
        {NEIGHBOUR + SPACE + "week", "w"},
        {ORDINAL + SPACE + UNIT, "o"},
        {MONTH_WORD, "DM"},
        {OFFSET + "|" + ZONE, "Z"},
        {MONTH_AND_DAY + TIME12 + GAP + MERIDIAN, "DMdTta"},
        {MONTH_AND_DAY + "(" + TIME24 + "([:.]" + SECOND + ")?|" + ZONED_TIME + ")", "DMdTtz"},
        {"[+-]*[ \t]*#" + "#?".repeat(12) + GAP + "(" + UNIT + "|week)", "r"},
        {"[\0\n.,]|" + SPACE, ""},
    };

    static final LongestMatch MATCHER = matcher();

    private DateGrammar() {}

    private static LongestMatch matcher() {
        List<String> patterns = new ArrayList<>();
        for (String[] notation : NOTATIONS) {
            patterns.add(notation[0]);
        }
        return new LongestMatch(patterns);
    }

    static String recipe(int notation) {
        return NOTATIONS[notation][1];
    }
}
