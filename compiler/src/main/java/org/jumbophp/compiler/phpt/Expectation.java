package org.jumbophp.compiler.phpt;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a .phpt file expects, under PHP's matching rules. */
final class Expectation {
    private static final Pattern PLACEHOLDER = Pattern.compile("(?s)%r(.*?)%r|%([esSaAwidxfc0])");
    private static final int SHOWN_LINES = 4;
    private static final int SHOWN_WIDTH = 240;

    private final String text;
    private final String section;

    Expectation(PhptFile test) {
        section = Stream.of("EXPECT", "EXPECTF")
                .filter(test.sections()::containsKey)
                .findFirst()
                .orElse("EXPECTREGEX");
        text = tidy(test.section(section));
    }

    static String tidy(String output) {
        return output.replace("\r\n", "\n")
                .replaceAll("\\A[ \\t\\n\\r\\x00\\x0b]+|(?<![ \\t\\n\\r\\x00\\x0b])[ \\t\\n\\r\\x00\\x0b]+\\z", "");
    }

    boolean accepts(String output) {
        return matches(text, output);
    }

    private boolean matches(String expected, String actual) {
        if (section.equals("EXPECT") || expected.equals(actual)) {
            return expected.equals(actual);
        }
        String pattern = section.equals("EXPECTF")
                ? toPattern(expected)
                : expected.replaceAll("(?<!\\\\)\\{(?!\\d)", "\\\\{").replaceAll("(?<!\\\\)\\\\0(?![0-7])", "\\\\x00");
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(actual).matches();
    }

    private static String toPattern(String format) {
        StringBuilder pattern = new StringBuilder();
        Matcher found = PLACEHOLDER.matcher(format);
        int end = 0;
        for (; found.find(); end = found.end()) {
            pattern.append(Pattern.quote(format.substring(end, found.start())));
            pattern.append(
                    found.group(1) != null
                            ? "(?:" + found.group(1).replaceAll("\\\\0(?!\\d)", "\\\\x00") + ")"
                            : meaning(found.group(2).charAt(0)));
        }
        return pattern.append(Pattern.quote(format.substring(end))).toString();
    }

    private static String meaning(char placeholder) {
        return switch (placeholder) {
            case 'e' -> "/";
            case 's' -> "[^\\r\\n]+";
            case 'S' -> "[^\\r\\n]*";
            case 'a' -> ".+";
            case 'A' -> ".*";
            case 'w' -> "\\s*";
            case 'i' -> "[+-]?\\d+";
            case 'd' -> "\\d+";
            case 'x' -> "[0-9a-fA-F]+";
            case 'f' -> "[+-]?(?:\\d+|(?=\\.\\d))(?:\\.\\d+)?(?:[Ee][+-]?\\d+)?";
            case 'c' -> ".";
            default -> "\\x00";
        };
    }

    /** The first lines that differ, once those that agree at either end are left out. */
    String difference(String output) {
        List<String> expected = List.of(text.split("\n", -1));
        List<String> actual = List.of(output.split("\n", -1));
        int common = section.equals("EXPECTREGEX") ? 0 : Math.min(expected.size(), actual.size());
        int start = 0;
        while (start < common && matches(expected.get(start), actual.get(start))) {
            start++;
        }
        int tail = 0;
        while (start + tail < common
                && matches(expected.get(expected.size() - 1 - tail), actual.get(actual.size() - 1 - tail))) {
            tail++;
        }
        return " @" + (start + 1) + "\n" + show("-", expected.subList(start, expected.size() - tail))
                + show("+", actual.subList(start, actual.size() - tail));
    }

    private static String show(String sign, List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isEmpty())
                .limit(Integer.getInteger("phpt.lines", SHOWN_LINES))
                .map(line -> sign + line.substring(0, Math.min(line.length(), SHOWN_WIDTH)) + "\n")
                .collect(Collectors.joining());
    }
}
