package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A request's error and exception handlers, and the path of each diagnostic to them or to the display. */
public final class ErrorHandlers {
    /** Endless recursion would otherwise write a line for each of its million calls. */
    private static final int MAX_FATAL_FRAMES = 1000;

    private static final int NEVER_HANDLED = ErrorLevel.ERROR
            | ErrorLevel.PARSE
            | ErrorLevel.CORE_ERROR
            | ErrorLevel.CORE_WARNING
            | ErrorLevel.COMPILE_ERROR
            | ErrorLevel.COMPILE_WARNING;
    private static final int FAILURE_STATUS = 255;

    /**
     * An installed handler. Whoever makes one retains the callable and the callee.
     *
     * @param callable as the script passed it
     */
    public record Handler(Object callable, Callee callee, int levels) {
        public void release() {
            callee.release();
            Counts.release(callable);
        }
    }

    /** What {@code error_get_last} reports. The trace is an array for a fatal error that has one. */
    public record Report(
            int level,
            String message,
            String file,
            int line,
            @Nullable PhpArray trace) {}

    public @Nullable Handler errorHandler;
    public @Nullable Handler exceptionHandler;
    public final List<@Nullable Handler> previousErrorHandlers = new ArrayList<>();
    public final List<@Nullable Handler> previousExceptionHandlers = new ArrayList<>();
    public @Nullable Report last;

    /** While set, warnings are thrown as exceptions of this class, as some built-in constructors want. */
    public @Nullable String warningsThrow;

    void raise(int level, String message, String file, int line) {
        if (warningsThrow != null && level == ErrorLevel.WARNING) {
            throw Errors.exception(warningsThrow, message);
        }
        Handler handler = errorHandler;
        boolean handled = handler != null && (handler.levels & level & ~NEVER_HANDLED) != 0;
        if (handled && callHandler(handler, level, message, file, line)) {
            return;
        }
        if ((level & ErrorLevel.FATAL) != 0) {
            throw fatal(level, message, file, line);
        }
        report(new Report(level, message, file, line, null));
    }

    private boolean callHandler(Handler handler, int level, String message, String file, int line) {
        errorHandler = null;
        try {
            Object result = handler.callee.callOwned(
                    Frame.top(), (long) level, PhpString.of(message), PhpString.of(file), (long) line);
            Counts.release(result);
            return !Boolean.FALSE.equals(result);
        } finally {
            if (errorHandler == null) {
                errorHandler = handler;
            } else {
                handler.release();
            }
        }
    }

    FatalError fatal(int level, String message, String file, int line) {
        Request request = Request.current();
        PhpArray trace = request.core.flag("fatal_error_backtraces")
                ? Backtrace.forException(Frame.top(), MAX_FATAL_FRAMES)
                : null;
        request.objects.destructorsDisabled = true;
        return end(new Report(level, message, file, line, Counts.retain(trace)));
    }

    private FatalError end(Report report) {
        Request request = Request.current();
        request.executor.exitStatus = FAILURE_STATUS;
        request.objects.hasFailed = true;
        request.output.leaveHandler();
        report(report);
        return new FatalError(report.message);
    }

    private void report(Report report) {
        Report previous = last;
        last = report;
        ErrorDisplay.show(Request.current(), report, previous);
    }

    /** Deals with an exception that nothing caught: the script's handler gets it, or it is a fatal error. */
    public void uncaught(PhpException exception) {
        PhpException current = exception;
        while (exceptionHandler != null) {
            Handler handler = exceptionHandler;
            previousExceptionHandlers.add(handler);
            exceptionHandler = null;
            try {
                handler.callee.run(current.object);
                if (exceptionHandler == null && !previousExceptionHandlers.isEmpty()) {
                    exceptionHandler = previousExceptionHandlers.remove(previousExceptionHandlers.size() - 1);
                }
                current.discard();
                return;
            } catch (PhpException again) {
                current = again;
            }
        }
        FatalError ending = end(describe(current.object));
        try {
            current.discard();
        } catch (PhpException fromDestructor) {
            uncaught(fromDestructor);
        }
        throw ending;
    }

    /** Reports an exception that cannot be thrown any further, and lets the script go on. */
    public static void warnUncaught(PhpException exception) {
        Report report = describe(exception.object);
        Request.current()
                .executor
                .errorHandlers
                .report(new Report(ErrorLevel.WARNING, report.message, report.file, report.line, null));
        exception.discard();
    }

    private static Report describe(PhpObject thrown) {
        String file = Convert.toName(Throwables.get(thrown, Throwables.Property.FILE));
        int line = (int) Convert.toLong(Throwables.get(thrown, Throwables.Property.LINE));
        String className = thrown.phpClass.name;
        if (className.equals("ParseError") || className.equals("CompileError")) {
            int level = className.equals("ParseError") ? ErrorLevel.PARSE : ErrorLevel.COMPILE_ERROR;
            return new Report(
                    level, Convert.toName(Throwables.get(thrown, Throwables.Property.MESSAGE)), file, line, null);
        }
        try {
            String message = "Uncaught " + Names.printable(Convert.toName(thrown)) + "\n  thrown";
            return new Report(ErrorLevel.ERROR, message, file.isEmpty() ? "Unknown" : file, line, null);
        } catch (PhpException failure) {
            return describe(failure.object);
        }
    }
}
