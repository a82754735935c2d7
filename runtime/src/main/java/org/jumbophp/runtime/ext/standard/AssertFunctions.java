package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/** {@code assert} and its settings. */
final class AssertFunctions {
    private static final String REPLACED = "8.3, as assert_options() is deprecated";

    @Constant(deprecated = REPLACED)
    static final int ASSERT_ACTIVE = 1;

    @Constant(deprecated = REPLACED)
    static final int ASSERT_CALLBACK = 2;

    @Constant(deprecated = REPLACED)
    static final int ASSERT_BAIL = 3;

    @Constant(deprecated = REPLACED)
    static final int ASSERT_WARNING = 4;

    @Constant(deprecated = REPLACED)
    static final int ASSERT_EXCEPTION = 5;

    private static final RequestLocal<Variable> CALLBACK = new RequestLocal<>() {
        @Override
        protected Variable create(Request request) {
            Variable callback = new Variable();
            callback.assign(null);
            request.executor.staticStorage.add(callback);
            return callback;
        }
    };

    private AssertFunctions() {}

    @BuiltinClass(value = "AssertionError", parent = "Error")
    static final class AssertionErrorType {}

    private static boolean deprecateIf(boolean changed, Request request, String name) {
        if (changed && !Errors.activeFunction().equals("assert_options")) {
            Errors.deprecated((request.core.isStarting() ? "PHP Startup" : Errors.activeFunction() + "()") + ": assert."
                    + name + " INI setting is deprecated");
        }
        return true;
    }

    @Setting(name = "assert.active", value = "1")
    static boolean onActive(Request request, @Nullable String value) {
        return deprecateIf(!CoreGlobals.isOn(value), request, "active");
    }

    @Setting(name = "assert.bail", value = "0")
    static boolean onBail(Request request, @Nullable String value) {
        return deprecateIf(CoreGlobals.isOn(value), request, "bail");
    }

    @Setting(name = "assert.warning", value = "1")
    static boolean onWarning(Request request, @Nullable String value) {
        return deprecateIf(!CoreGlobals.isOn(value), request, "warning");
    }

    @Setting(name = "assert.exception", value = "1")
    static boolean onException(Request request, @Nullable String value) {
        return deprecateIf(!CoreGlobals.isOn(value), request, "exception");
    }

    @Setting(name = "assert.callback")
    static boolean onCallback(Request request, @Nullable String value) {
        boolean named = value != null && !value.isEmpty();
        CALLBACK.get(request).assign(named ? PhpString.of(value) : null);
        return deprecateIf(named, request, "callback");
    }

    @Builtin("assert")
    static boolean check(
            Request request,
            @Nullable Object assertion,
            @Default("null") @Type("Throwable|string|null") @Nullable Object description) {
        if (Convert.toBool(assertion)
                || !request.core.flag("assert.active")
                || request.core.number("zend.assertions") <= 0) {
            return true;
        } else if (description instanceof PhpObject exception) {
            throw new PhpException(exception);
        }
        try {
            notifyCallback(request, description);
            if (request.core.flag("assert.exception")) {
                throw Errors.exception(
                        "AssertionError",
                        description == null ? "assert(false)" : description.toString(),
                        ErrorLevel.ERROR);
            } else if (request.core.flag("assert.warning")) {
                Errors.builtinWarning(description == null ? "Assertion failed" : description + " failed");
            }
        } catch (PhpException thrown) {
            if (!request.core.flag("assert.bail")) {
                throw thrown;
            }
            ErrorHandlers.warnUncaught(thrown);
        }
        if (request.core.flag("assert.bail")) {
            throw new Exit(false);
        }
        return false;
    }

    private static void notifyCallback(Request request, @Nullable Object description) {
        Object callback = CALLBACK.get(request).get();
        if (callback == null) {
            return;
        }
        Object resolved = Callables.resolve(callback);
        if (!(resolved instanceof Callee callee)) {
            throw Errors.error("Invalid callback " + Callables.name(callback) + ", " + resolved);
        }
        Object[] arguments = {PhpString.of(Errors.currentFile()), (long) Errors.currentLine(), null, description};
        callee.run(description == null ? Arrays.copyOf(arguments, 3) : arguments);
    }

    @Builtin(value = "assert_options", deprecated = "8.3")
    static @Nullable Object options(Request request, long option, @Default("?") @Nullable Object value) {
        if (option == ASSERT_CALLBACK) {
            Object previous = Temporaries.hold(CALLBACK.get(request).get());
            if (value != Reference.UNDEFINED) {
                CALLBACK.get(request).assign(value);
            }
            return previous;
        } else if (option < ASSERT_ACTIVE || option > ASSERT_EXCEPTION) {
            throw Errors.argumentError(1, "must be an ASSERT_* constant");
        }
        String setting = "assert."
                + List.of("active", "callback", "bail", "warning", "exception").get((int) option - 1);
        long previous = request.core.flag(setting) ? 1 : 0;
        if (value != Reference.UNDEFINED) {
            request.core.set(setting, Convert.toName(value));
        }
        return previous;
    }
}
