package org.jumbophp.runtime.ext.standard;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;

/** The named character references of one version of HTML. Those of two characters hold the second in the high bits. */
final class EntityTable {
    private static final String BASIC = "&<>\"'";
    private static final long[] BASIC_NAMES = {
        ByteWords.of("amp"), ByteWords.of("lt"), ByteWords.of("gt"), ByteWords.of("quot"), ByteWords.of("apos")
    };
    final Map<String, Long> byName = new HashMap<>();
    final Map<Long, String> byCharacters = new HashMap<>();

    private static final class Html4 {
        static final EntityTable TABLE = new EntityTable("html4.txt");
    }

    private static final class Html5 {
        static final EntityTable TABLE = new EntityTable("html5.txt");
    }

    private EntityTable(String resource) {
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(EntityTable.class.getResourceAsStream(resource), StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.startsWith("#")) {
                    String[] fields = line.split(" ", -1);
                    long characters = pair(
                            Integer.parseInt(fields[1], 16), fields.length > 2 ? Integer.parseInt(fields[2], 16) : 0);
                    byName.put(fields[0], characters);
                    byCharacters.putIfAbsent(characters, fields[0]);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static EntityTable of(int doctype) {
        return doctype == HtmlFlags.ENT_HTML5 ? Html5.TABLE : Html4.TABLE;
    }

    static long pair(int first, int second) {
        return (long) second << 32 | first;
    }

    /** The characters that the name in a range stands for, or -1. */
    static long resolve(PhpString text, int from, int to, int doctype, boolean basicOnly) {
        long word = ByteWords.at(text.bytes(), from) & ByteWords.firstBytes(to - from);
        for (int i = 0; i < BASIC_NAMES.length; i++) {
            if (word == BASIC_NAMES[i]) {
                return BASIC.charAt(i) == '\'' && doctype == HtmlFlags.ENT_HTML401 ? -1 : BASIC.charAt(i);
            }
        }
        return basicOnly || doctype == HtmlFlags.ENT_XML1
                ? -1
                : of(doctype).byName.getOrDefault(text.substring(from, to).toString(), -1L);
    }
}
