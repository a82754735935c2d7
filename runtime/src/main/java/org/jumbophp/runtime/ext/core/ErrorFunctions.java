package org.jumbophp.runtime.ext.core;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Counts;

/** Raising errors, and installing their handlers. */
final class ErrorFunctions {
    private ErrorFunctions() {}

    @Builtin("error_reporting")
    static long reporting(Request request, @Default("null") @Nullable Long errorLevel) {
        long previous = request.core.errorReporting;
        if (errorLevel != null && errorLevel != previous) {
            request.core.force("error_reporting", errorLevel.toString());
            request.core.errorReporting = errorLevel.intValue();
        }
        return previous;
    }

    @Builtin(
            value = {"trigger_error", "user_error"},
            returns = "true")
    static void trigger(String message, @Default("E_USER_NOTICE") long errorLevel) {
        if (errorLevel == ErrorLevel.USER_ERROR) {
            Errors.deprecated(
                    "Passing E_USER_ERROR to trigger_error() is deprecated since 8.4, throw an exception or call exit with a string message instead");
        } else if (errorLevel != ErrorLevel.USER_WARNING
                && errorLevel != ErrorLevel.USER_NOTICE
                && errorLevel != ErrorLevel.USER_DEPRECATED) {
            throw Errors.argumentError(
                    2, "must be one of E_USER_ERROR, E_USER_WARNING, E_USER_NOTICE, or E_USER_DEPRECATED");
        }
        Errors.raise((int) errorLevel, Names.printable(message));
    }

    /** The frame has the callback as the script wrote it. */
    private static ErrorHandlers.@Nullable Handler handler(Frame frame, @Nullable Callee callback, long levels) {
        return callback == null
                ? null
                : new ErrorHandlers.Handler(Counts.retain(frame.argument(0)), callback.retain(), (int) levels);
    }

    private static @Nullable Object callableOf(ErrorHandlers.@Nullable Handler handler) {
        return handler == null ? null : handler.callable();
    }

    private static ErrorHandlers.@Nullable Handler pop(List<ErrorHandlers.@Nullable Handler> stack) {
        return stack.isEmpty() ? null : stack.remove(stack.size() - 1);
    }

    private static void release(ErrorHandlers.@Nullable Handler handler) {
        if (handler != null) {
            handler.release();
        }
    }

    @Builtin(value = "set_error_handler", returns = "-")
    static @Nullable Object setErrorHandler(
            Frame frame, @Nullable Callee callback, @Default("E_ALL") long errorLevels) {
        ErrorHandlers handlers = frame.request.executor.errorHandlers;
        ErrorHandlers.Handler previous = handlers.errorHandler;
        handlers.previousErrorHandlers.add(previous);
        handlers.errorHandler = handler(frame, callback, errorLevels);
        return callableOf(previous);
    }

    @Builtin(value = "restore_error_handler", returns = "true")
    static void restoreErrorHandler(Request request) {
        ErrorHandlers handlers = request.executor.errorHandlers;
        ErrorHandlers.Handler removed = handlers.errorHandler;
        handlers.errorHandler = pop(handlers.previousErrorHandlers);
        release(removed);
    }

    @Builtin(value = "get_error_handler", returns = "?callable")
    static @Nullable Object errorHandler(Request request) {
        return callableOf(request.executor.errorHandlers.errorHandler);
    }

    @Builtin(value = "set_exception_handler", returns = "-")
    static @Nullable Object setExceptionHandler(Frame frame, @Nullable Callee callback) {
        ErrorHandlers handlers = frame.request.executor.errorHandlers;
        ErrorHandlers.Handler previous = handlers.exceptionHandler;
        handlers.previousExceptionHandlers.add(previous);
        handlers.exceptionHandler = handler(frame, callback, 0);
        return callableOf(previous);
    }

    @Builtin(value = "restore_exception_handler", returns = "true")
    static void restoreExceptionHandler(Request request) {
        ErrorHandlers handlers = request.executor.errorHandlers;
        ErrorHandlers.Handler removed = handlers.exceptionHandler;
        handlers.exceptionHandler = pop(handlers.previousExceptionHandlers);
        release(removed);
    }

    @Builtin(value = "get_exception_handler", returns = "?callable")
    static @Nullable Object exceptionHandler(Request request) {
        return callableOf(request.executor.errorHandlers.exceptionHandler);
    }
}
