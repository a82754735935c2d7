package org.jumbophp.runtime.ext.date;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A table of facts about zones, as {@code tools/zone-names.php} writes it: a version, then tab-separated rows by key. */
final class ZoneTable {
    private final String text;
    private final Map<String, Integer> starts = new LinkedHashMap<>();
    private final Map<String, String[]> parsed = new ConcurrentHashMap<>();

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
        for (int start = text.indexOf('\n') + 1; start < text.length(); start = text.indexOf('\n', start) + 1) {
            starts.put(text.substring(start, text.indexOf('\t', start)), start);
        }
    }

    static ZoneTable zones() {
        return Zones.TABLE;
    }

    static ZoneTable abbreviations() {
        return Abbreviations.TABLE;
    }

    String @Nullable [] row(String lowercaseKey) {
        String[] row = parsed.get(lowercaseKey);
        Integer start = row == null ? starts.get(lowercaseKey) : null;
        if (start != null) {
            row = text.substring(start, text.indexOf('\n', start)).split("\t", -1);
            parsed.put(lowercaseKey, row);
        }
        return row;
    }

    List<String[]> rows() {
        List<String[]> rows = new ArrayList<>();
        for (String key : starts.keySet()) {
            rows.add(row(key));
        }
        return rows;
    }
}
