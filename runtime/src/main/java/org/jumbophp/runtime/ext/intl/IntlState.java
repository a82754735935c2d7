package org.jumbophp.runtime.ext.intl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.PhpString;

/** The last error, of a request or of one object. */
@Setting(name = "intl.default_locale")
@Setting(name = "intl.use_exceptions", value = "0")
public final class IntlState {
    @Constant
    static final String INTL_ICU_VERSION = "77.1";

    @Constant
    static final String INTL_ICU_DATA_VERSION = "77.1";

    static final RequestLocal<IntlState> CURRENT = new RequestLocal<>() {
        @Override
        protected IntlState create(Request request) {
            return new IntlState();
        }
    };

    long code;
    String message = "U_ZERO_ERROR";

    @BuiltinClass(value = "IntlException", parent = "Exception")
    static final class IntlException {}

    /** Records an error here and for the request. */
    void fail(long error, String problem) {
        IntlState shared = CURRENT.get();
        code = error;
        message = Errors.activeFunction() + "(): " + problem + ": " + name(error);
        shared.code = code;
        shared.message = message;
        if (Request.current().core.flag("intl.use_exceptions")
                || Errors.activeFunction().endsWith("__construct")) {
            throw Errors.exception("IntlException", message, error);
        }
    }

    /** Null, with the error recorded, for text that is not UTF-8. */
    static @Nullable String decode(PhpString string) {
        if (!string.isUtf8()) {
            CURRENT.get().fail(IntlConstants.U_INVALID_CHAR_FOUND, "Error converting input string to UTF-16");
            return null;
        }
        return string.toUtf8();
    }

    @Builtin("intl_get_error_code")
    static long lastCode() {
        return CURRENT.get().code;
    }

    @Builtin("intl_get_error_message")
    static String lastMessage() {
        return CURRENT.get().message;
    }

    @Builtin("intl_is_failure")
    static boolean isFailure(@Named("errorCode") long code) {
        return code > 0;
    }

    @Builtin("intl_error_name")
    static String name(@Named("errorCode") long code) {
        return switch ((int) code) {
            case IntlConstants.U_ZERO_ERROR -> "U_ZERO_ERROR";
            case IntlConstants.U_ILLEGAL_ARGUMENT_ERROR -> "U_ILLEGAL_ARGUMENT_ERROR";
            case IntlConstants.U_INVALID_CHAR_FOUND -> "U_INVALID_CHAR_FOUND";
            case IntlConstants.U_PARSE_ERROR -> "U_PARSE_ERROR";
            case IntlConstants.U_INVALID_ID -> "U_INVALID_ID";
            case IntlConstants.U_PATTERN_SYNTAX_ERROR -> "U_PATTERN_SYNTAX_ERROR";
            case IntlConstants.U_UNSUPPORTED_ERROR -> "U_UNSUPPORTED_ERROR";
            default -> "[BOGUS UErrorCode]";
        };
    }
}
