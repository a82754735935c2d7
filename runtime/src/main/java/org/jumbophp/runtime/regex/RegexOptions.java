package org.jumbophp.runtime.regex;

/** The options of a pattern, as bits. */
public final class RegexOptions {
    public static final int CASELESS = 1;
    public static final int MULTILINE = 1 << 1;
    public static final int DOT_ALL = 1 << 2;
    public static final int EXTENDED = 1 << 3;
    public static final int ANCHORED = 1 << 4;
    public static final int DOLLAR_END_ONLY = 1 << 5;
    public static final int UNGREEDY = 1 << 6;
    public static final int UTF = 1 << 7;
    /** Unicode properties decide what digits, spaces and word characters are. */
    public static final int UCP = 1 << 8;

    public static final int DUPLICATE_NAMES = 1 << 9;
    public static final int NO_AUTO_CAPTURE = 1 << 10;
    /** ASCII letters never match other characters when case is ignored. */
    public static final int CASELESS_RESTRICT = 1 << 11;

    static final int EXTENDED_MORE = 1 << 12;
    static final int NO_START_OPTIMISATION = 1 << 13;
    static final int NOT_EMPTY = 1 << 14;
    static final int NOT_EMPTY_AT_START = 1 << 15;
    static final int LINE_BREAK_IS_CR_OR_LF = 1 << 16;
    static final int ASCII_DIGIT = 1 << 17;
    static final int ASCII_SPACE = 1 << 18;
    static final int ASCII_WORD = 1 << 19;
    static final int ASCII_POSIX = 1 << 20;

    private RegexOptions() {}
}
