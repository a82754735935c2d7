package org.jumbophp.runtime.os;

import java.net.URI;
import java.nio.file.Path;

/**
 * Paths as PHP has them: bytes, in Java strings with one byte per char. The JVM decodes file names with the locale, and
 * loses what is not ASCII when {@code LANG} is unset. A percent-encoded {@code file:} URI carries any byte.
 */
public final class BytePaths {
    public static final int MAX_LENGTH = 4096;

    private BytePaths() {}

    public static Path toPath(String absoluteBytes) {
        if (isAscii(absoluteBytes)) {
            return Path.of(absoluteBytes);
        }
        StringBuilder uri = new StringBuilder("file://");
        for (int i = 0; i < absoluteBytes.length(); i++) {
            char c = absoluteBytes.charAt(i);
            if (c != '/') {
                uri.append('%').append(Character.forDigit(c >> 4 & 15, 16)).append(Character.forDigit(c & 15, 16));
            } else if (i == 0 || absoluteBytes.charAt(i - 1) != '/') {
                uri.append('/');
            }
        }
        return Path.of(URI.create(uri.toString()));
    }

    /** Like {@link #toPath}, for a path that may be relative and must stay as it is, such as the target of a link. */
    public static Path toRelativePath(String bytes) {
        if (bytes.startsWith("/") || isAscii(bytes)) {
            return toPath(bytes);
        }
        Path rooted = toPath("/" + bytes);
        return rooted.subpath(0, rooted.getNameCount());
    }

    /** The bytes of an absolute or relative path. */
    public static String fromPath(Path path) {
        String text = path.toString();
        if (isAscii(text)) {
            return text;
        }
        String encoded = Path.of("/").resolve(path).toUri().getRawPath();
        int end = encoded.endsWith("/") ? encoded.length() - 1 : encoded.length();
        StringBuilder bytes = new StringBuilder();
        int at = path.isAbsolute() ? 0 : 1;
        while (at < end) {
            boolean escaped = encoded.charAt(at) == '%';
            bytes.append(escaped ? (char) Integer.parseInt(encoded, at + 1, at + 3, 16) : encoded.charAt(at));
            at += escaped ? 3 : 1;
        }
        return bytes.toString();
    }

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    /** Removes {@code .}, {@code ..} and spare slashes from an absolute path, without asking the disk. */
    public static String normalize(String absolute) {
        if (!absolute.contains("/.") && !absolute.contains("//") && !absolute.endsWith("/")) {
            return absolute;
        }
        StringBuilder normal = new StringBuilder();
        for (String name : absolute.split("/", -1)) {
            if (name.equals("..")) {
                normal.setLength(Math.max(0, normal.lastIndexOf("/")));
            } else if (!name.isEmpty() && !name.equals(".")) {
                normal.append('/').append(name);
            }
        }
        return normal.length() == 0 ? "/" : normal.toString();
    }

    /** The directory of a normalised absolute path. */
    public static String parent(String absolute) {
        return absolute.substring(0, Math.max(1, absolute.lastIndexOf('/')));
    }

    public static String lastName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String join(String directory, String name) {
        return directory.endsWith("/") ? directory + name : directory + "/" + name;
    }

    /** Whether a normalised path is the directory or lies below it. */
    public static boolean isWithin(String path, String directory) {
        return path.startsWith(directory)
                && (path.length() == directory.length()
                        || path.charAt(directory.length()) == '/'
                        || directory.endsWith("/"));
    }
}
