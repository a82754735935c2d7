package org.jumbophp.runtime.ext.filter;

import org.jumbophp.runtime.builtin.Constant;

/** The extension's constants. */
@Constant
final class FilterConstants {
    static final int INPUT_POST = 0;
    static final int INPUT_GET = 1;
    static final int INPUT_COOKIE = 2;
    static final int INPUT_ENV = 4;
    static final int INPUT_SERVER = 5;
    static final int FILTER_FLAG_NONE = 0;
    static final int FILTER_REQUIRE_SCALAR = 1 << 25;
    static final int FILTER_REQUIRE_ARRAY = 1 << 24;
    static final int FILTER_FORCE_ARRAY = 1 << 26;
    static final int FILTER_NULL_ON_FAILURE = 1 << 27;
    static final int FILTER_THROW_ON_FAILURE = 1 << 28;
    static final int FILTER_VALIDATE_INT = 257;
    static final int FILTER_VALIDATE_BOOLEAN = 258;
    static final int FILTER_VALIDATE_BOOL = 258;
    static final int FILTER_VALIDATE_FLOAT = 259;
    static final int FILTER_VALIDATE_REGEXP = 272;
    static final int FILTER_VALIDATE_DOMAIN = 277;
    static final int FILTER_VALIDATE_URL = 273;
    static final int FILTER_VALIDATE_EMAIL = 274;
    static final int FILTER_VALIDATE_IP = 275;
    static final int FILTER_VALIDATE_MAC = 276;
    static final int FILTER_DEFAULT = 516;
    static final int FILTER_UNSAFE_RAW = 516;

    @Constant(deprecated = "8.1, use htmlspecialchars() instead")
    static final int FILTER_SANITIZE_STRING = 513;

    @Constant(deprecated = "8.1, use htmlspecialchars() instead")
    static final int FILTER_SANITIZE_STRIPPED = 513;

    static final int FILTER_SANITIZE_ENCODED = 514;
    static final int FILTER_SANITIZE_SPECIAL_CHARS = 515;
    static final int FILTER_SANITIZE_FULL_SPECIAL_CHARS = 522;
    static final int FILTER_SANITIZE_EMAIL = 517;
    static final int FILTER_SANITIZE_URL = 518;
    static final int FILTER_SANITIZE_NUMBER_INT = 519;
    static final int FILTER_SANITIZE_NUMBER_FLOAT = 520;
    static final int FILTER_SANITIZE_ADD_SLASHES = 523;
    static final int FILTER_CALLBACK = 1024;
    static final int FILTER_FLAG_ALLOW_OCTAL = 1;
    static final int FILTER_FLAG_ALLOW_HEX = 2;
    static final int FILTER_FLAG_STRIP_LOW = 4;
    static final int FILTER_FLAG_STRIP_HIGH = 8;
    static final int FILTER_FLAG_STRIP_BACKTICK = 512;
    static final int FILTER_FLAG_ENCODE_LOW = 16;
    static final int FILTER_FLAG_ENCODE_HIGH = 32;
    static final int FILTER_FLAG_ENCODE_AMP = 64;
    static final int FILTER_FLAG_NO_ENCODE_QUOTES = 128;
    static final int FILTER_FLAG_EMPTY_STRING_NULL = 256;
    static final int FILTER_FLAG_ALLOW_FRACTION = 4096;
    static final int FILTER_FLAG_ALLOW_THOUSAND = 8192;
    static final int FILTER_FLAG_ALLOW_SCIENTIFIC = 16_384;
    static final int FILTER_FLAG_PATH_REQUIRED = 1 << 18;
    static final int FILTER_FLAG_QUERY_REQUIRED = 1 << 19;
    static final int FILTER_FLAG_IPV4 = 1 << 20;
    static final int FILTER_FLAG_IPV6 = 1 << 21;
    static final int FILTER_FLAG_NO_RES_RANGE = 1 << 22;
    static final int FILTER_FLAG_NO_PRIV_RANGE = 1 << 23;
    static final int FILTER_FLAG_GLOBAL_RANGE = 1 << 29;
    static final int FILTER_FLAG_HOSTNAME = 1 << 20;
    static final int FILTER_FLAG_EMAIL_UNICODE = 1 << 20;

    private FilterConstants() {}
}
