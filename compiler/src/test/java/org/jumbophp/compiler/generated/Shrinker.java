package org.jumbophp.compiler.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Cuts statements out of a generated program for as long as it keeps a property. */
final class Shrinker {
    private static final List<Integer> STATEMENTS_PER_CUT = List.of(12, 4, 1, 1);

    private final Predicate<String> stillFails;
    private List<String> lines;

    private Shrinker(String program, Predicate<String> stillFails) {
        this.stillFails = stillFails;
        lines = program.lines().toList();
    }

    static String shrink(String program, Predicate<String> stillFails) {
        Shrinker shrinker = new Shrinker(program, stillFails);
        for (int statements : STATEMENTS_PER_CUT) {
            int start = 0;
            while (start < shrinker.lines.size()) {
                start += shrinker.cut(start, statements);
            }
        }
        return String.join("\n", shrinker.lines) + "\n";
    }

    /** Drops statements, or else the braces around one, and says how many lines to move on by. */
    private int cut(int start, int statements) {
        int end = start;
        for (int i = 0; i < statements && end < lines.size() && !lines.get(end).startsWith("}"); i++) {
            end = endOfStatement(end);
        }
        if (end == start) {
            return 1;
        } else if (replace(start, end, List.of())) {
            return 0;
        } else if (statements > 1) {
            return opened(lines.get(start)) > 0 ? 1 : Math.min(statements, end - start);
        }
        return end - start > 1 && replace(start, end, lines.subList(start + 1, end - 1)) ? 0 : 1;
    }

    private int endOfStatement(int start) {
        int end = start;
        long open = 0;
        do {
            open += opened(lines.get(end++));
        } while (open > 0 && end < lines.size());
        return end;
    }

    private boolean replace(int start, int end, List<String> replacement) {
        List<String> smaller = new ArrayList<>(lines.subList(0, start));
        smaller.addAll(replacement);
        smaller.addAll(lines.subList(end, lines.size()));
        boolean fails = stillFails.test(String.join("\n", smaller) + "\n");
        lines = fails ? smaller : lines;
        return fails;
    }

    private static long opened(String line) {
        return line.chars()
                .map(character -> character == '{' ? 1 : character == '}' ? -1 : 0)
                .sum();
    }
}
