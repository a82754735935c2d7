package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** Compares version numbers. */
final class Versions {
    private static final String[] STAGES = {"dev", "a", "b", "RC", "rc", "#", "p"};
    private static final int[] RANKS = {0, 1, 2, 3, 3, 4, 5};
    private static final String NUMBER = "#N#";

    private Versions() {}

    @Builtin(value = "version_compare", returns = "int|bool")
    static Object compare(String version1, String version2, @Default("null") @Nullable String operator) {
        long order = order(Names.printable(version1), Names.printable(version2));
        if (operator == null) {
            return order;
        }
        return switch (operator) {
            case "<", "lt" -> order < 0;
            case "<=", "le" -> order <= 0;
            case ">", "gt" -> order > 0;
            case ">=", "ge" -> order >= 0;
            case "==", "=", "eq" -> order == 0;
            case "!=", "<>", "ne" -> order != 0;
            default -> throw Errors.argumentError(3, "must be a valid comparison operator");
        };
    }

    private static int order(String left, String right) {
        if (left.isEmpty() || right.isEmpty()) {
            return Boolean.compare(right.isEmpty(), left.isEmpty());
        }
        List<String> first = split(left);
        List<String> second = split(right);
        int at = 0;
        for (; at < first.size() && at < second.size(); at++) {
            int order = orderParts(first.get(at), second.get(at));
            if (order != 0) {
                return order;
            }
        }
        return at < first.size() ? orderSurplus(first.get(at)) : at < second.size() ? -orderSurplus(second.get(at)) : 0;
    }

    private static int orderSurplus(String part) {
        return isNumber(part) ? 1 : orderParts(part, NUMBER);
    }

    private static int orderParts(String first, String second) {
        return isNumber(first) && isNumber(second)
                ? Long.compare(value(first), value(second))
                : Integer.compare(rank(first), rank(second));
    }

    private static long value(String digits) {
        return digits.length() == 1 ? digits.charAt(0) - '0' : Convert.toLong(PhpString.of(digits));
    }

    private static boolean isNumber(String part) {
        return !part.isEmpty() && Ascii.isDigit(part.charAt(0));
    }

    private static int rank(String part) {
        for (int i = 0; i < STAGES.length; i++) {
            if ((isNumber(part) ? NUMBER : part).startsWith(STAGES[i])) {
                return RANKS[i];
            }
        }
        return -1;
    }

    /** Parts end at punctuation, and where digits meet anything else. */
    private static List<String> split(String version) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 1; at < version.length(); at++) {
            char value = version.charAt(at);
            char previous = version.charAt(at - 1);
            boolean turns = Ascii.isDigit(value) != Ascii.isDigit(previous)
                    && previous != '.'
                    && value != '.'
                    && "-_+".indexOf(value) < 0;
            if (turns || !Ascii.isAlphanumeric(value)) {
                if (at > start) {
                    parts.add(version.substring(start, at));
                }
                start = turns ? at : at + 1;
            }
        }
        if (start < version.length()) {
            parts.add(version.substring(start));
        }
        return parts;
    }
}
