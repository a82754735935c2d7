package org.jumbophp.runtime.engine;

import java.util.List;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.value.PhpString;

/** Raises diagnostics and makes exceptions, at the line of the running PHP code. Any diagnostic may run PHP and throw. */
public final class Errors {
    private Errors() {}

    public static void warning(String message) {
        raise(ErrorLevel.WARNING, message);
    }

    public static void notice(String message) {
        raise(ErrorLevel.NOTICE, message);
    }

    public static void deprecated(String message) {
        raise(ErrorLevel.DEPRECATED, message);
    }

    /** A warning that starts with the running built-in's name, as in {@code "strpos(): "}. */
    public static void builtinWarning(String message) {
        warning(activeFunction() + "(): " + message);
    }

    public static void builtinNotice(String message) {
        notice(activeFunction() + "(): " + message);
    }

    public static void builtinDeprecated(String message) {
        deprecated(activeFunction() + "(): " + message);
    }

    /** The name of the running function or method. */
    public static String activeFunction() {
        ExecutorGlobals executor = Request.current().executor;
        if (Frame.top().equals(executor.includingFrame)) {
            return executor.includeKeyword;
        }
        Frame frame = Frame.top();
        return frame.isRoot() ? "Unknown" : frame.function().displayName();
    }

    public static void raise(int level, String message) {
        raiseAt(level, message, currentFile(), currentLine());
    }

    public static void raiseAt(int level, String message, String file, int line) {
        Request.current().executor.errorHandlers.raise(level, message, file, line);
    }

    public static String currentFile() {
        Frame frame = Frame.topUserFrame();
        return frame == null ? "Unknown" : frame.code.declaration.origin().name();
    }

    public static int currentLine() {
        Frame frame = Frame.topUserFrame();
        return frame == null ? 0 : frame.line();
    }

    /** Reports a fatal error, and returns what the caller must throw. */
    public static FatalError fatal(String message) {
        return fatalAt(ErrorLevel.ERROR, message, currentFile(), currentLine());
    }

    public static FatalError fatalAt(int level, String message, String file, int line) {
        return Request.current().executor.errorHandlers.fatal(level, message, file, line);
    }

    /** An exception of a built-in class, for the caller to throw. */
    public static PhpException exception(String className, String message) {
        return exception(className, message, 0);
    }

    public static PhpException exception(String className, String message, long code) {
        return new PhpException(Throwables.create(Classes.builtin(className), message, code));
    }

    public static PhpException error(String message) {
        return exception("Error", message);
    }

    public static PhpException typeError(String message) {
        return exception("TypeError", message);
    }

    public static PhpException valueError(String message) {
        return exception("ValueError", message);
    }

    /** A ValueError about the running built-in's argument, numbered from 1. */
    public static PhpException argumentError(int number, String problem) {
        return valueError(describeArgument(number) + " " + problem);
    }

    public static PhpException argumentTypeError(int number, String problem) {
        return typeError(describeArgument(number) + " " + problem);
    }

    /** As in {@code "strpos(): Argument #3 ($offset)"}. */
    public static String describeArgument(int number) {
        return describeArgument(Frame.top().function(), number);
    }

    public static String describeArgument(PhpFunction function, int number) {
        List<ParameterDeclaration> parameters = function.declaration.parameters();
        boolean named =
                number <= parameters.size() && !parameters.get(number - 1).has(Modifiers.VARIADIC);
        String name = named ? " ($" + parameters.get(number - 1).name() + ")" : "";
        return function.displayName() + "(): Argument #" + number + name;
    }

    /** Reports a fault in Jumbo itself as a fatal error, at the PHP line that met it. */
    public static FatalError internal(Throwable fault) {
        if (fault instanceof NoClassDefFoundError && fault.getCause() instanceof ClassNotFoundException missing) {
            return fatal("This jar was built without the library that has " + missing.getMessage()
                    + "; add it with jumbo build --with");
        }
        if (fault instanceof CompileFailure) {
            return fatal(fault.getMessage());
        }
        StackTraceElement[] trace = fault.getStackTrace();
        StringBuilder message = new StringBuilder("Jumbo failed with ").append(fault);
        for (int i = 0; i < Math.min(trace.length, Integer.getInteger("jumbo.faultFrames", 1)); i++) {
            message.append(i == 0 ? " at " : " < ")
                    .append(trace[i].getFileName())
                    .append(':')
                    .append(trace[i].getLineNumber());
        }
        return fatal(PhpString.ofUtf8(message.toString()).toString());
    }
}
