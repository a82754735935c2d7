package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/** The rules for names of functions, classes and constants. */
public final class Names {
    private static final int LONGEST_REMEMBERED = 200;
    /** Every request looks the same names up again. Handing back the same key keeps its hash, and makes it quick to match. */
    private static final @Nullable Lowered[] LOWERED = new Lowered[1 << 14];

    private record Lowered(String name, String lowercase) {}

    private Names() {}

    /** Lowercases ASCII letters only. */
    public static String lower(String name) {
        if (name.length() > LONGEST_REMEMBERED) {
            return computeLower(name);
        }
        int index = name.hashCode() & LOWERED.length - 1;
        Lowered known = LOWERED[index];
        if (known == null || !known.name.equals(name)) {
            known = new Lowered(name, computeLower(name));
            LOWERED[index] = known;
        }
        return known.lowercase;
    }

    private static String computeLower(String name) {
        char[] changed = null;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c >= 'A' && c <= 'Z') {
                changed = changed == null ? name.toCharArray() : changed;
                changed[i] = (char) (c + ('a' - 'A'));
            }
        }
        return changed == null ? name : new String(changed);
    }

    public static String withoutLeadingSlash(String name) {
        return name.startsWith("\\") ? name.substring(1) : name;
    }

    public static String unqualified(String name) {
        return name.substring(name.lastIndexOf('\\') + 1);
    }

    /** Cuts at a NUL byte, as PHP's messages do to the names of anonymous classes. */
    public static String printable(String name) {
        int end = name.indexOf('\0');
        return end < 0 ? name : name.substring(0, end);
    }

    public static boolean isReservedForClass(String lowercaseName) {
        return switch (unqualified(lowercaseName)) {
            case "bool", "false", "float", "int", "null", "parent", "self", "static", "string", "true" -> true;
            case "void", "never", "iterable", "object", "mixed", "array", "callable" -> true;
            default -> false;
        };
    }
}
