package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;

/** Turns ISO-8859-8 text from reading order into the order in which a left-to-right display shows it. */
final class VisualHebrew {
    private static final String MIRRORED = "()[]<>\\/{}";

    private VisualHebrew() {}

    private static boolean isHebrew(int value) {
        return value >= 0xE0 && value <= 0xFA;
    }

    private static boolean isBlank(int value) {
        return value == ' ' || value == '\t';
    }

    private static boolean isBreak(int value) {
        return value == '\n' || value == '\r';
    }

    private static boolean isNeutral(int value) {
        return isBlank(value) || (value > ' ' && value < 0x7F && !Ascii.isAlphanumeric(value));
    }

    @Builtin("hebrev")
    static String convert(String string, @Default("0") long maxCharsPerLine) {
        return string.isEmpty() ? "" : breakLines(reverse(string), maxCharsPerLine);
    }

    /** Reverses the text, apart from its runs of Latin script. */
    private static StringBuilder reverse(String text) {
        StringBuilder out = new StringBuilder();
        int end = 1;
        for (boolean inHebrew = isHebrew(text.charAt(0)); out.length() < text.length(); inHebrew = !inHebrew) {
            int start = out.length();
            if (inHebrew) {
                while (end < text.length()
                        && (isHebrew(text.charAt(end)) || isNeutral(text.charAt(end)) || text.charAt(end) == '\n')) {
                    end++;
                }
                for (int at = start; at < end; at++) {
                    int bracket = MIRRORED.indexOf(text.charAt(at));
                    out.append(bracket < 0 ? text.charAt(at) : MIRRORED.charAt(bracket ^ 1));
                }
            } else {
                while (end < text.length() && !isHebrew(text.charAt(end)) && text.charAt(end) != '\n') {
                    end++;
                }
                while (end > start + 1 && isNeutral(text.charAt(end - 1)) && "/-".indexOf(text.charAt(end - 1)) < 0) {
                    end--;
                }
                out.append(new StringBuilder(text.substring(start, end)).reverse());
            }
        }
        return out.reverse();
    }

    /** Takes lines from the end of the reversed text, so that the first comes first again. */
    private static String breakLines(StringBuilder text, long width) {
        StringBuilder out = new StringBuilder();
        for (int end = text.length(); end > 0; ) {
            int start = end - 1;
            long count = 0;
            for (boolean found = false;
                    start > 0 && (found ? isBreak(text.charAt(start - 1)) : width <= 0 || count < width);
                    count++) {
                found = isBreak(text.charAt(--start));
            }
            if (width > 0 && count >= width) {
                int blank = start;
                while (blank < start + count && !isBlank(text.charAt(blank)) && !isBreak(text.charAt(blank))) {
                    blank++;
                }
                start = blank < start + count ? blank : start;
            }
            if (isBlank(text.charAt(start))) {
                text.setCharAt(start, '\n');
            }
            int body = start;
            while (body < end && isBreak(text.charAt(body))) {
                body++;
            }
            out.append(text, body, end).append(text, start, body);
            end = start;
        }
        return out.toString();
    }
}
