package org.jumbophp.compiler.phpt;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jumbophp.compiler.QuotedWords;

/** A .phpt file's sections, with one byte per char. */
record PhptFile(Path path, Map<String, String> sections) {
    private static final Pattern HEADING = Pattern.compile("(?md)^--([A-Z_]+)--[ \\t]*\\r?\\n");

    static PhptFile read(Path path) throws IOException {
        String text = Files.readString(path, StandardCharsets.ISO_8859_1);
        Map<String, String> sections = new HashMap<>();
        Matcher heading = HEADING.matcher(text);
        for (boolean more = heading.find(); more; ) {
            String name = heading.group(1);
            int start = heading.end();
            more = heading.find();
            sections.put(name, text.substring(start, more ? heading.start() : text.length()));
        }
        return new PhptFile(path, sections);
    }

    String section(String name) {
        return sections.getOrDefault(name, "");
    }

    /** The {@code name=value} lines of a section. */
    List<String> assignments(String name) {
        String text = section(name)
                .replace("{PWD}", path.getParent().toString())
                .replace("{TMP}", System.getProperty("java.io.tmpdir"));
        return text.lines()
                .filter(line -> line.contains("="))
                .map(line -> line.strip().replaceFirst("\\s*=\\s*", "="))
                .toList();
    }

    List<String> arguments() {
        return QuotedWords.of(section("ARGS"));
    }
}
