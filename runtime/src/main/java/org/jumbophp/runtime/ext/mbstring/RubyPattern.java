package org.jumbophp.runtime.ext.mbstring;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.regex.Regex;
import org.jumbophp.runtime.regex.RegexOptions;
import org.jumbophp.runtime.regex.RegexSyntaxException;
import org.jumbophp.runtime.value.PhpString;

/** A pattern of the {@code mb_ereg} functions, whose syntax is Ruby's. It runs on the PCRE engine, in UTF-8. */
final class RubyPattern {
    private static final int CACHE_SIZE = 1024;
    private static final Map<String, Regex> CACHE = new ConcurrentHashMap<>();

    private RubyPattern() {}

    /** The options in the order that PHP lists them, with one syntax at the end. */
    static String normalise(String options) {
        char syntax = 'r';
        for (int i = 0; i < options.length(); i++) {
            char option = options.charAt(i);
            if ("jugcrzbd".indexOf(option) >= 0) {
                syntax = option;
            } else if ("ixmspln".indexOf(option) < 0) {
                throw Errors.valueError("Option \"" + option + "\" is not supported");
            }
        }
        String given = options.contains("p") || (options.contains("m") && options.contains("s"))
                ? options.replaceAll("[ms]", "") + "p"
                : options;
        StringBuilder result = new StringBuilder();
        for (String option : List.of("i", "x", "m", "s", "p", "l", "n")) {
            result.append(given.contains(option) ? option : "");
        }
        return result.append(syntax).toString();
    }

    /** Warns and gives null for a malformed pattern. */
    static @Nullable Regex compile(PhpString pattern, String options, Encoding encoding) {
        if (!encoding.isValid(pattern)) {
            Errors.builtinWarning("Pattern is not valid under " + encoding.name + " encoding");
            return null;
        }
        String source = Encodings.UTF_8.convertFrom(encoding, pattern).toString();

        if (options.endsWith("b")) {
            // In POSIX's basic syntax these are operators only after a backslash.
            source = Pattern.compile("\\\\([(){}])|([(){}+?|])|\\\\.")
                    .matcher(source)
                    .replaceAll(found -> found.group(1) != null ? "$1" : found.group(2) != null ? "\\\\$2" : "$0");
        }
        Regex regex = CACHE.get(options + "/" + source);
        try {
            regex = regex != null
                    ? regex
                    : new Regex(PhpString.of(translate(source, options)).toByteArray(), flags(source, options));
        } catch (RegexSyntaxException malformed) {
            String problem = String.valueOf(malformed.getMessage());
            Errors.builtinWarning("mbregex compile err: "
                    + (problem.startsWith("missing closing")
                            ? "end pattern with unmatched parenthesis"
                            : problem.startsWith("missing terminating") ? "premature end of char-class" : problem));
            return null;
        }
        if (CACHE.size() >= CACHE_SIZE) {
            CACHE.clear();
        }
        CACHE.put(options + "/" + source, regex);
        return regex;
    }

    private static int flags(String source, String options) {
        boolean hasNames = Pattern.compile("\\(\\?[<']\\w").matcher(source).find();
        return RegexOptions.UTF
                | RegexOptions.UCP
                | RegexOptions.DUPLICATE_NAMES
                | (hasNames ? RegexOptions.NO_AUTO_CAPTURE : 0)
                | (options.contains("i") ? RegexOptions.CASELESS : 0)
                | (options.contains("x") ? RegexOptions.EXTENDED : 0)
                | (options.contains("m") || options.contains("p") ? RegexOptions.DOT_ALL : 0)
                | (options.contains("s") || options.contains("p") ? 0 : RegexOptions.MULTILINE);
    }

    /** Rewrites what Ruby spells otherwise. */
    private static String translate(String source, String options) {
        Pattern differences = Pattern.compile(
                "\\\\u(\\p{XDigit}{4})|\\\\p\\{(Alnum|Blank|Cntrl|Digit|Graph|Print|Punct|Word|XDigit)}|\\\\.|\\(\\?[imx-]+[:)]|\\[\\^?]?(?:\\[:\\w+:]|\\\\.|[^]\\\\])*+]",
                Pattern.DOTALL);
        String translated = differences.matcher(source).replaceAll(found -> {
            String text = found.group();
            if (text.startsWith("[")) {
                text = text.replaceAll("(?<!\\\\)\\\\u(\\p{XDigit}{4})", "\\\\x{$1}")
                        .replace("\\h", "0-9A-Fa-f");
            } else if (found.group(1) != null || found.group(2) != null) {
                text = found.group(1) != null
                        ? "\\x{" + found.group(1) + "}"
                        : "[[:" + found.group(2).toLowerCase(Locale.ROOT) + ":]]";
            } else if (text.equalsIgnoreCase("\\h")) {
                text = text.equals("\\h") ? "[0-9A-Fa-f]" : "[^0-9A-Fa-f]";
            }
            return Matcher.quoteReplacement(text.startsWith("(") ? text.replace('m', 's') : text);
        });
        return options.contains("n") ? "(*NOTEMPTY)" + translated : translated;
    }
}
