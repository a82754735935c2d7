package org.jumbophp.runtime.ext.json;

import org.jumbophp.runtime.builtin.Constant;

/** The codes that {@code json_last_error} returns. */
@Constant
final class JsonErrors {
    static final int JSON_ERROR_NONE = 0;
    static final int JSON_ERROR_DEPTH = 1;
    static final int JSON_ERROR_STATE_MISMATCH = 2;
    static final int JSON_ERROR_CTRL_CHAR = 3;
    static final int JSON_ERROR_SYNTAX = 4;
    static final int JSON_ERROR_UTF8 = 5;
    static final int JSON_ERROR_RECURSION = 6;
    static final int JSON_ERROR_INF_OR_NAN = 7;
    static final int JSON_ERROR_UNSUPPORTED_TYPE = 8;
    static final int JSON_ERROR_INVALID_PROPERTY_NAME = 9;
    static final int JSON_ERROR_UTF16 = 10;
    static final int JSON_ERROR_NON_BACKED_ENUM = 11;

    private JsonErrors() {}

    static String describe(int code) {
        return switch (code) {
            case JSON_ERROR_NONE -> "No error";
            case JSON_ERROR_DEPTH -> "Maximum stack depth exceeded";
            case JSON_ERROR_STATE_MISMATCH -> "State mismatch (invalid or malformed JSON)";
            case JSON_ERROR_CTRL_CHAR -> "Control character error, possibly incorrectly encoded";
            case JSON_ERROR_UTF8 -> "Malformed UTF-8 characters, possibly incorrectly encoded";
            case JSON_ERROR_RECURSION -> "Recursion detected";
            case JSON_ERROR_INF_OR_NAN -> "Inf and NaN cannot be JSON encoded";
            case JSON_ERROR_UNSUPPORTED_TYPE -> "Type is not supported";
            case JSON_ERROR_INVALID_PROPERTY_NAME -> "The decoded property name is invalid";
            case JSON_ERROR_UTF16 -> "Single unpaired UTF-16 surrogate in unicode escape";
            case JSON_ERROR_NON_BACKED_ENUM -> "Non-backed enums have no default serialization";
            default -> "Syntax error";
        };
    }
}
