package org.jumbophp.runtime.engine;

/** The values of PHP's {@code E_*} constants. */
public final class ErrorLevel {
    public static final int ERROR = 1;
    public static final int WARNING = 2;
    public static final int PARSE = 4;
    public static final int NOTICE = 8;
    public static final int CORE_ERROR = 16;
    public static final int CORE_WARNING = 32;
    public static final int COMPILE_ERROR = 64;
    public static final int COMPILE_WARNING = 128;
    public static final int USER_ERROR = 256;
    public static final int USER_WARNING = 512;
    public static final int USER_NOTICE = 1024;
    public static final int RECOVERABLE_ERROR = 4096;
    public static final int DEPRECATED = 8192;
    public static final int USER_DEPRECATED = 16384;
    public static final int ALL = 30719;

    /** The levels that end the script, and that {@code @} does not silence. */
    public static final int FATAL = ERROR | CORE_ERROR | COMPILE_ERROR | USER_ERROR | RECOVERABLE_ERROR | PARSE;

    private ErrorLevel() {}
}
