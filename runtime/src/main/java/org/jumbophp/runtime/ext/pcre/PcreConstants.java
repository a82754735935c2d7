package org.jumbophp.runtime.ext.pcre;

import org.jumbophp.runtime.builtin.Constant;

/** The extension's constants. */
@Constant
final class PcreConstants {
    static final int PREG_PATTERN_ORDER = 1;
    static final int PREG_SET_ORDER = 2;
    static final int PREG_OFFSET_CAPTURE = 256;
    static final int PREG_UNMATCHED_AS_NULL = 512;
    static final int PREG_SPLIT_NO_EMPTY = 1;
    static final int PREG_SPLIT_DELIM_CAPTURE = 2;
    static final int PREG_SPLIT_OFFSET_CAPTURE = 4;
    static final int PREG_GREP_INVERT = 1;
    static final int PREG_NO_ERROR = 0;
    static final int PREG_INTERNAL_ERROR = 1;
    static final int PREG_BACKTRACK_LIMIT_ERROR = 2;
    static final int PREG_RECURSION_LIMIT_ERROR = 3;
    static final int PREG_BAD_UTF8_ERROR = 4;
    static final int PREG_BAD_UTF8_OFFSET_ERROR = 5;
    static final int PREG_JIT_STACKLIMIT_ERROR = 6;
    /** The release whose syntax and messages the engine follows. */
    static final String PCRE_VERSION = "10.47 2025-10-21";

    static final int PCRE_VERSION_MAJOR = 10;
    static final int PCRE_VERSION_MINOR = 47;
    static final boolean PCRE_JIT_SUPPORT = true;

    private PcreConstants() {}
}
