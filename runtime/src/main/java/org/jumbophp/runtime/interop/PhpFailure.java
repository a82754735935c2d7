package org.jumbophp.runtime.interop;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A PHP exception or fatal error that reached Java. Its stack trace starts with PHP's frames. */
public final class PhpFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String phpMessage;
    private final String file;
    private final int line;
    private final String phpTrace;
    private final @Nullable String phpClass;
    private final transient @Nullable PhpHandle exception;

    PhpFailure(ErrorHandlers.Report report, @Nullable PhpHandle exception, @Nullable Throwable cause) {
        super(cause);
        this.exception = exception;
        phpClass = exception == null ? null : exception.className();
        phpMessage = text(report.message());
        file = text(report.file());
        line = report.line();
        PhpArray trace = report.trace() == null ? PhpArray.EMPTY : report.trace();
        phpTrace = text(Backtrace.format(trace));
        setStackTrace(Stream.concat(framesOf(trace).stream(), Stream.of(getStackTrace()))
                .toArray(StackTraceElement[]::new));
    }

    /** PHP's entries name a function and where it was called. Java's name a method and where it had got to. */
    private List<StackTraceElement> framesOf(PhpArray trace) {
        List<StackTraceElement> frames = new ArrayList<>();
        String atFile = file;
        int atLine = line;
        for (int at = trace.first(); at >= 0; at = trace.next(at)) {
            PhpArray entry = Convert.toArray(trace.valueAt(at));
            frames.add(new StackTraceElement(
                    entry.get("class") == null ? "php" : text(entry.get("class")),
                    text(entry.get("function")),
                    atFile,
                    atLine));
            atFile = entry.get("file") == null ? null : text(entry.get("file"));
            atLine = atFile == null ? -1 : (int) Convert.toLong(entry.get("line"));
        }
        if (atFile != null) {
            frames.add(new StackTraceElement("php", "{main}", atFile, atLine));
        }
        return frames;
    }

    private static String text(@Nullable Object bytes) {
        return PhpString.of(Objects.toString(bytes, "")).toUtf8();
    }

    @Override
    public String getMessage() {
        return (phpClass == null ? "Fatal error" : phpClass) + ": " + phpMessage + " in " + file + ":" + line;
    }

    /** The exception's class, or null for a fatal error, which has ended the request. */
    public @Nullable String phpClass() {
        return phpClass;
    }

    public String phpMessage() {
        return phpMessage;
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }

    /** As {@code getTraceAsString} prints it. */
    public String phpTrace() {
        return phpTrace;
    }

    /** The exception itself, usable while its request is open, or null for a fatal error. */
    public @Nullable PhpHandle exception() {
        return exception;
    }
}
