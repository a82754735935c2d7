package org.jumbophp.runtime.ext.json;

import static org.jumbophp.runtime.ext.json.JsonFlags.JSON_INVALID_UTF8_IGNORE;
import static org.jumbophp.runtime.ext.json.JsonFlags.JSON_OBJECT_AS_ARRAY;
import static org.jumbophp.runtime.ext.json.JsonFlags.JSON_PARTIAL_OUTPUT_ON_ERROR;
import static org.jumbophp.runtime.ext.json.JsonFlags.JSON_THROW_ON_ERROR;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpString;

/** The extension's functions and classes. */
public final class JsonFunctions {
    private JsonFunctions() {}

    @BuiltinClass(value = "JsonSerializable", tentative = true)
    interface JsonSerializable {
        @Method
        @Nullable
        Object jsonSerialize();
    }

    @BuiltinClass(value = "JsonException", parent = "Exception")
    static final class JsonException {}

    @Builtin(value = "json_encode", returns = "string|false")
    public static @Nullable PhpString encode(
            Request request, @Nullable Object value, @Default("0") long flags, @Default("512") long depth) {
        JsonState state = JsonState.CURRENT.get(request);
        JsonEncoder encoder = new JsonEncoder(state, (int) flags, (int) depth, request.core.serializePrecision);
        PhpString json = encoder.encode(value);
        report(state, encoder.error(), (flags & JSON_PARTIAL_OUTPUT_ON_ERROR) != 0 ? 0 : flags);
        return json;
    }

    @Builtin("json_decode")
    public static @Nullable Object decode(
            Request request,
            PhpString json,
            @Default("null") @Nullable Boolean associative,
            @Default("512") long depth,
            @Default("0") long flags) {
        JsonState state = JsonState.CURRENT.get(request);
        report(state, JsonErrors.JSON_ERROR_NONE, flags);
        if (!json.isEmpty()) {
            checkDepth(depth, 3);
        }
        boolean makesArrays = associative != null ? associative : (flags & JSON_OBJECT_AS_ARRAY) != 0;
        try {
            return new JsonDecoder(json, (int) flags, (int) depth, makesArrays, state.shapes).decode();
        } catch (JsonFailure failure) {
            report(state, failure.code, flags);
            return null;
        }
    }

    @Builtin("json_validate")
    static boolean validate(Request request, PhpString json, @Default("512") long depth, @Default("0") long flags) {
        if (flags != 0 && flags != JSON_INVALID_UTF8_IGNORE) {
            throw Errors.argumentError(3, "must be a valid flag (allowed flags: JSON_INVALID_UTF8_IGNORE)");
        }
        JsonState state = JsonState.CURRENT.get(request);
        state.lastError = JsonErrors.JSON_ERROR_NONE;
        if (!json.isEmpty()) {
            checkDepth(depth, 2);
        }
        try {
            new JsonDecoder(json, (int) flags, (int) depth, true, state.shapes).validate();
            return true;
        } catch (JsonFailure failure) {
            state.lastError = failure.code;
            return false;
        }
    }

    @Builtin("json_last_error")
    static long lastError(Request request) {
        return JsonState.CURRENT.get(request).lastError;
    }

    @Builtin("json_last_error_msg")
    static String lastErrorMessage(Request request) {
        return JsonErrors.describe(JsonState.CURRENT.get(request).lastError);
    }

    private static void checkDepth(long depth, int argument) {
        if (depth <= 0) {
            throw Errors.argumentError(argument, "must be greater than 0");
        } else if (depth > Integer.MAX_VALUE) {
            throw Errors.argumentError(argument, "must be less than " + Integer.MAX_VALUE);
        }
    }

    private static void report(JsonState state, int error, long flags) {
        if ((flags & JSON_THROW_ON_ERROR) == 0) {
            state.lastError = error;
        } else if (error != JsonErrors.JSON_ERROR_NONE) {
            throw Errors.exception("JsonException", JsonErrors.describe(error), error);
        }
    }
}
