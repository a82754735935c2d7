package org.jumbophp.runtime.ext.date;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table of facts about zones, as {@code tools/zone-names.php} writes it: a version, then tab-separated rows by key. */
final class ZoneTable {
    private final String text;

    private static final class Zones {
        static final ZoneTable TABLE = new ZoneTable("zones.txt");
    }

    private static final class Abbreviations {
        static final ZoneTable TABLE = new ZoneTable("abbreviations.txt");
    }

    private ZoneTable(String resource) {
        try (InputStream in = ZoneTable.class.getResourceAsStream(resource)) {
            text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static ZoneTable zones() {
        return Zones.TABLE;
    }

    static ZoneTable abbreviations() {
        return Abbreviations.TABLE;
    }

    String @Nullable [] row(String lowercaseKey) {
        int start = lowercaseKey.indexOf('\t') >= 0
                ? -1
                : text.indexOf("\n".concat(lowercaseKey).concat("\t"));
        return start < 0
                ? null
                : text.substring(start + 1, text.indexOf('\n', start + 1)).split("\t", -1);
    }

    List<String[]> rows() {
        List<String[]> rows = new ArrayList<>();
        for (String line : text.substring(text.indexOf('\n') + 1).split("\n", -1)) {
            if (!line.isEmpty()) {
                rows.add(line.split("\t", -1));
            }
        }
        return rows;
    }
}
