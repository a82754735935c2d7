package org.jumbophp.runtime.xml;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Utf8;

/** XML's rules for names and characters, and conversions of the text that trees hold. */
public final class XmlNames {
    private XmlNames() {}

    public static String toJava(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    public static String fromJava(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    /** Null for an encoding that is unknown, or cannot be written. */
    public static @Nullable Charset charset(String name) {
        try {
            Charset charset = Charset.forName(name);
            return charset.canEncode() ? charset : null;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    public static boolean isSpace(int c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r';
    }

    public static boolean isBlank(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isSpace(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Trims, and turns each run of white space into one space. */
    public static String collapse(String text) {
        StringJoiner words = new StringJoiner(" ");
        for (StringTokenizer tokens = new StringTokenizer(text, " \t\r\n"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words.toString();
    }

    static boolean isCharacter(int c) {
        return c >= ' ' ? Utf8.isScalar(c) && c != 0xFFFE && c != 0xFFFF : isSpace(c);
    }

    /** For a byte. Whether the characters beyond ASCII may stand in a name is for {@link #isName} to say. */
    public static boolean isNameStart(int c) {
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == ':' || c >= 0x80;
    }

    public static boolean isNamePart(int c) {
        return isNameStart(c) || (c >= '0' && c <= '9') || c == '-' || c == '.';
    }

    public static boolean isName(String name) {
        boolean isAscii = true;
        for (int i = 0; i < name.length(); i++) {
            if (!(i == 0 ? isNameStart(name.charAt(i)) : isNamePart(name.charAt(i)))) {
                return false;
            }
            isAscii &= name.charAt(i) < 0x80;
        }
        return isAscii ? !name.isEmpty() : toJava(name).codePoints().allMatch(XmlNames::mayStandInName);
    }

    private static boolean mayStandInName(int c) {
        return c < 0x80
                || c == 0xB7
                || (c >= 0xC0 && c < 0x2000 && c != 0xD7 && c != 0xF7)
                || (c >= 0x2070 && c < 0x2190)
                || (c >= 0x2C00 && c != 0x3000 && c != Utf8.REPLACEMENT);
    }

    public static boolean isQualifiedName(String name) {
        int colon = name.indexOf(':');
        return isName(name)
                && (colon < 0 || (colon > 0 && colon == name.lastIndexOf(':') && isName(name.substring(colon + 1))));
    }

    public static @Nullable String predefined(String entity) {
        return switch (entity) {
            case "lt" -> "<";
            case "gt" -> ">";
            case "amp" -> "&";
            case "quot" -> "\"";
            case "apos" -> "'";
            default -> null;
        };
    }

    /** The character that a reference such as {@code #x41} names, or -1 if it is malformed. */
    public static int referenced(String reference) {
        boolean isHex = reference.startsWith("#x");
        int value = 0;
        for (int i = isHex ? 2 : 1; i < reference.length() && value >= 0; i++) {
            int digit = Character.digit(reference.charAt(i), isHex ? 16 : 10);
            value = digit < 0 ? -1 : Math.min(value * (isHex ? 16 : 10) + digit, Character.MAX_CODE_POINT + 1);
        }
        return value;
    }

    public static String character(int codePoint) {
        return fromJava(Character.toString(codePoint));
    }

    /** Resolves a location against that of the document which names it. */
    public static String resolve(@Nullable String base, String location) {
        if (base == null || location.startsWith("/") || location.contains(":")) {
            return location;
        }
        return base.substring(0, base.lastIndexOf('/') + 1) + location;
    }
}
