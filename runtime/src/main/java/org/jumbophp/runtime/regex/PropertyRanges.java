package org.jumbophp.runtime.regex;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The Unicode properties that JDK 17 lacks, and the characters that scripts share, from {@code properties.txt}. */
final class PropertyRanges {
    private PropertyRanges() {}

    private record Bounds(List<Integer> bounds) implements IntPredicate {
        @Override
        public boolean test(int c) {
            int found = Collections.binarySearch(bounds, c);
            return (found >= 0 ? found : -found) % 2 == 0;
        }
    }

    /** The listed characters of a property, joined to those that the JDK knows of. */
    static @Nullable CharacterSet find(String name, @Nullable CharacterSet known) {
        String key = "," + (name.startsWith("scx") ? name.substring("scx=".length()) : name) + ",";
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                PropertyRanges.class.getResourceAsStream("properties.txt"), StandardCharsets.US_ASCII))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                StringTokenizer fields = new StringTokenizer(line);
                if (("," + fields.nextToken() + ",").contains(key)) {
                    CharacterSet set = CharacterSet.ofRule(bounds(fields));
                    return known == null ? set : set.addAll(known);
                }
            }
            return known;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Bounds bounds(StringTokenizer steps) {
        List<Integer> bounds = new ArrayList<>();
        int bound = 0;
        while (steps.hasMoreTokens()) {
            bound += Integer.parseInt(steps.nextToken(), 16);
            bounds.add(bound);
        }
        return new Bounds(bounds);
    }
}
