package org.jumbophp.runtime.ext.json;

import org.jumbophp.runtime.builtin.Constant;

/** The flags of {@code json_encode} and {@code json_decode}. */
@Constant
public final class JsonFlags {
    public static final int JSON_HEX_TAG = 1;
    public static final int JSON_HEX_AMP = 2;
    public static final int JSON_HEX_APOS = 4;
    public static final int JSON_HEX_QUOT = 8;
    public static final int JSON_FORCE_OBJECT = 16;
    public static final int JSON_NUMERIC_CHECK = 32;
    public static final int JSON_UNESCAPED_SLASHES = 64;
    public static final int JSON_PRETTY_PRINT = 128;
    public static final int JSON_UNESCAPED_UNICODE = 256;
    public static final int JSON_PARTIAL_OUTPUT_ON_ERROR = 512;
    public static final int JSON_PRESERVE_ZERO_FRACTION = 1024;
    public static final int JSON_UNESCAPED_LINE_TERMINATORS = 2048;
    public static final int JSON_OBJECT_AS_ARRAY = 1;
    public static final int JSON_BIGINT_AS_STRING = 2;
    public static final int JSON_INVALID_UTF8_IGNORE = 1 << 20;
    public static final int JSON_INVALID_UTF8_SUBSTITUTE = 1 << 21;
    public static final int JSON_THROW_ON_ERROR = 1 << 22;

    private JsonFlags() {}
}
