package org.jumbophp.runtime.os;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;

/** Turns absolute paths of bytes into Paths and back. A percent-encoded URI is the one way that the locale does not affect. */
public final class BytePaths {
    private BytePaths() {}

    public static Path toPath(String absoluteBytes) {
        StringBuilder uri = new StringBuilder("file://");
        boolean ascii = true;
        for (int i = 0; i < absoluteBytes.length(); i++) {
            ascii &= absoluteBytes.charAt(i) < 0x80;
        }
        if (ascii) {
            return Path.of(absoluteBytes);
        }
        for (char c : absoluteBytes.toCharArray()) {
            uri.append(c == '/' ? "/" : "%" + HexFormat.of().toHexDigits((byte) c));
        }
        return Path.of(URI.create(uri.toString()));
    }

    public static String fromPath(Path path) {
        String text = path.toAbsolutePath().toString();
        if (StandardCharsets.US_ASCII.newEncoder().canEncode(text)) {
            return text;
        }
        String bytes =
                java.net.URLDecoder.decode(path.toUri().getRawPath().replace("+", "%2B"), StandardCharsets.ISO_8859_1);
        return bytes.endsWith("/") ? bytes.substring(0, bytes.length() - 1) : bytes;
    }
}
