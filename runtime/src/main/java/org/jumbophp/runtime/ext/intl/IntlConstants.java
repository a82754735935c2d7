package org.jumbophp.runtime.ext.intl;

import org.jumbophp.runtime.builtin.Constant;

/** The extension's numeric constants. */
@Constant
final class IntlConstants {
    static final int INTL_MAX_LOCALE_LEN = 156;
    static final int GRAPHEME_EXTR_COUNT = 0;
    static final int GRAPHEME_EXTR_MAXBYTES = 1;
    static final int GRAPHEME_EXTR_MAXCHARS = 2;
    static final int IDNA_DEFAULT = 0;
    static final int IDNA_ALLOW_UNASSIGNED = 1;
    static final int IDNA_USE_STD3_RULES = 2;
    static final int IDNA_CHECK_BIDI = 4;
    static final int IDNA_CHECK_CONTEXTJ = 8;
    static final int IDNA_NONTRANSITIONAL_TO_ASCII = 16;
    static final int IDNA_NONTRANSITIONAL_TO_UNICODE = 32;
    static final int INTL_IDNA_VARIANT_UTS46 = 1;
    static final int IDNA_ERROR_EMPTY_LABEL = 1;
    static final int IDNA_ERROR_LABEL_TOO_LONG = 2;
    static final int IDNA_ERROR_DOMAIN_NAME_TOO_LONG = 4;
    static final int IDNA_ERROR_LEADING_HYPHEN = 8;
    static final int IDNA_ERROR_TRAILING_HYPHEN = 16;
    static final int IDNA_ERROR_HYPHEN_3_4 = 32;
    static final int IDNA_ERROR_LEADING_COMBINING_MARK = 64;
    static final int IDNA_ERROR_DISALLOWED = 128;
    static final int IDNA_ERROR_PUNYCODE = 256;
    static final int IDNA_ERROR_LABEL_HAS_DOT = 512;
    static final int IDNA_ERROR_INVALID_ACE_LABEL = 1024;
    static final int IDNA_ERROR_BIDI = 2048;
    static final int IDNA_ERROR_CONTEXTJ = 4096;
    static final int ULOC_ACTUAL_LOCALE = 0;
    static final int ULOC_VALID_LOCALE = 1;
    static final int U_USING_FALLBACK_WARNING = -128;
    static final int U_USING_DEFAULT_WARNING = -127;
    static final int U_ZERO_ERROR = 0;
    static final int U_ILLEGAL_ARGUMENT_ERROR = 1;
    static final int U_PARSE_ERROR = 9;
    static final int U_INVALID_CHAR_FOUND = 10;
    static final int U_UNSUPPORTED_ERROR = 16;
    static final int U_PARSE_ERROR_START = 65536;
    static final int U_INVALID_ID = 65569;
    static final int U_PARSE_ERROR_LIMIT = 65571;
    static final int U_PATTERN_SYNTAX_ERROR = 65799;

    private IntlConstants() {}
}
