package org.jumbophp.runtime.os;

/** How to open a file. The values are those of Linux. */
public final class OpenFlags {
    public static final int READ_ONLY = 0;
    public static final int WRITE_ONLY = 1;
    public static final int READ_WRITE = 2;
    public static final int CREATE = 0100;
    public static final int EXCLUSIVE = 0200;
    public static final int TRUNCATE = 01000;
    public static final int APPEND = 02000;
    public static final int NON_BLOCKING = 04000;
    public static final int CLOSE_ON_EXEC = 02000000;
    public static final int INVALID = -1;

    private OpenFlags() {}

    /** The flags of one of {@code fopen}'s modes, or {@link #INVALID}. */
    public static int ofMode(String mode) {
        int flags =
                switch (mode.isEmpty() ? '?' : mode.charAt(0)) {
                    case 'r' -> 0;
                    case 'w' -> CREATE | TRUNCATE;
                    case 'a' -> CREATE | APPEND;
                    case 'x' -> CREATE | EXCLUSIVE;
                    case 'c' -> CREATE;
                    default -> INVALID;
                };
        int access = flags == 0 ? READ_ONLY : WRITE_ONLY;
        return flags | (mode.indexOf('+') >= 0 ? READ_WRITE : access) | (mode.indexOf('n') >= 0 ? NON_BLOCKING : 0);
    }

    public static boolean reads(int flags) {
        return (flags & WRITE_ONLY) == 0;
    }

    public static boolean writes(int flags) {
        return (flags & (WRITE_ONLY | READ_WRITE)) != 0;
    }
}
