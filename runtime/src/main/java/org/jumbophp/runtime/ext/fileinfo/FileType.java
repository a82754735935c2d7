package org.jumbophp.runtime.ext.fileinfo;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.ext.standard.file.CsvFormat;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.PhpString;

/** What a file's contents show it to be. */
record FileType(String mediaType, String encoding, String extensions, String description) {
    static final FileType DIRECTORY = new FileType("directory", "binary", "???", "directory");

    private record Format(Pattern start, boolean isText, String[] facts) {}

    private static final class Formats {
        static final List<Format> ALL = load();

        private static List<Format> load() {
            List<Format> formats = new ArrayList<>();
            boolean isText = false;
            try (InputStream in = FileType.class.getResourceAsStream("formats.txt")) {
                for (String line : new String(in.readAllBytes(), StandardCharsets.ISO_8859_1)
                        .lines()
                        .toList()) {
                    String[] facts = line.split("\t", -1);
                    isText |= line.equals("TEXT");
                    if (facts.length > 1) {
                        formats.add(new Format(Pattern.compile(facts[0], Pattern.DOTALL), isText, facts));
                    }
                }
            } catch (IOException missing) {
                throw new UncheckedIOException(missing);
            }
            return formats;
        }
    }

    static FileType of(PhpString contents) {
        if (contents.length() < 2) {
            return contents.isEmpty()
                    ? new FileType("application/x-empty", "binary", "???", "empty")
                    : new FileType("application/octet-stream", "binary", "???", "very short file (no magic)");
        }
        String bytes = contents.toString();
        String encoding = encodingOf(bytes);
        String text =
                switch (encoding) {
                    case "binary" -> "data";
                    case "us-ascii" -> "ASCII text";
                    case "iso-8859-1" -> "ISO-8859 text";
                    case "unknown-8bit" -> "Non-ISO extended-ASCII text";
                    default -> "Unicode text, " + encoding.toUpperCase(Locale.ROOT) + " text";
                };
        text += encoding.equals("binary")
                ? ""
                : bytes.contains("\r\n")
                        ? ", with CRLF line terminators"
                        : bytes.contains("\n") ? "" : ", with no line terminators";
        String body = bytes.startsWith("\u00ef\u00bb\u00bf") ? bytes.substring(3) : bytes;
        for (Format format : Formats.ALL) {
            if (!(format.isText && encoding.equals("binary"))
                    && format.start.matcher(body).lookingAt()) {
                return new FileType(
                        format.facts[1],
                        encoding,
                        format.facts[2],
                        format.facts[3] + (format.isText ? ", " + text : ""));
            }
        }
        if (encoding.equals("binary")) {
            return new FileType("application/octet-stream", encoding, "???", text);
        }
        if (isJson(body)) {
            return new FileType("application/json", encoding, "???", "JSON text data");
        }
        return isTable(body)
                ? new FileType("text/csv", encoding, "???", "CSV " + text)
                : new FileType("text/plain", encoding, "???", text);
    }

    private static String encodingOf(String bytes) {
        if (bytes.startsWith("\u00ff\u00fe") || bytes.startsWith("\u00fe\u00ff")) {
            return bytes.charAt(0) == 0xff ? "utf-16le" : "utf-16be";
        }
        if (bytes.chars().anyMatch(c -> c < 7 || (c > 13 && c < ' ' && c != 26 && c != 27) || c == 0x7f)) {
            return "binary";
        }
        if (BytePaths.isAscii(bytes)) {
            return "us-ascii";
        }
        boolean isUtf8 = !StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(PhpString.of(bytes).toByteArray()), CharBuffer.allocate(bytes.length()), false)
                .isError();
        return isUtf8 ? "utf-8" : bytes.chars().anyMatch(c -> c >= 0x80 && c < 0xa0) ? "unknown-8bit" : "iso-8859-1";
    }

    private static boolean isJson(String text) {
        String start = text.stripLeading();
        if (!start.startsWith("{") && !start.startsWith("[")) {
            return false;
        }
        try {
            return Callables.resolveOrNull(PhpString.of("json_decode")).call(PhpString.of(text), true, 512L, 1L << 22)
                    != null;
        } catch (PhpException invalid) {
            invalid.discard();
            return false;
        }
    }

    /** Whether the first lines all have the same number of fields. */
    private static boolean isTable(String text) {
        List<Integer> counts = text.lines()
                .limit(10)
                .map(line -> CsvFormat.DEFAULT.parse(PhpString.of(line), null).size())
                .toList();
        return counts.size() > 1
                && counts.get(0) > (counts.size() > 2 ? 1 : 2)
                && Set.copyOf(counts).size() == 1;
    }

    String format(long flags) {
        if ((flags & FileinfoConstants.FILEINFO_EXTENSION) != 0) {
            return extensions;
        }
        return switch ((int) flags & FileinfoConstants.FILEINFO_MIME) {
            case FileinfoConstants.FILEINFO_MIME -> mediaType + "; charset=" + encoding;
            case FileinfoConstants.FILEINFO_MIME_TYPE -> mediaType;
            case FileinfoConstants.FILEINFO_MIME_ENCODING -> encoding;
            default -> description;
        };
    }
}
