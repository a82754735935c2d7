package org.jumbophp.compiler;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a line of arguments at spaces. Either kind of quotes keeps spaces in one. */
public final class QuotedWords {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    private QuotedWords() {}

    public static List<String> of(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                .toList();
    }
}
