package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Throwables;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The classes of what the engine throws. */
public final class CoreExceptions {
    private CoreExceptions() {}

    /** The root of the exceptions that programs throw. */
    @BuiltinClass(
            value = "Exception",
            interfaces = {"Stringable", "Throwable"},
            properties = {
                ThrowableObject.MESSAGE,
                ThrowableObject.STRING,
                ThrowableObject.CODE,
                ThrowableObject.FILE,
                "protected int $line = 0",
                ThrowableObject.TRACE,
                ThrowableObject.PREVIOUS
            })
    public static class ExceptionObject extends ThrowableObject {
        public ExceptionObject(PhpClass phpClass) {
            super(phpClass);
        }
    }

    @BuiltinClass(value = "ErrorException", parent = "Exception", properties = "protected int $severity = 1")
    static final class ErrorExceptionType {
        @Method("__construct")
        static void construct(
                @Self ThrowableObject self,
                Frame frame,
                @Default("\"\"") PhpString message,
                @Default("0") long code,
                @Default("E_ERROR") long severity,
                @Default("null") @Nullable PhpString filename,
                @Default("null") @Nullable Long line,
                @Default("null") @Type("?Throwable") @Nullable PhpObject previous) {
            self.initialize(frame, message, code, previous);
            self.setDeclared("severity", severity);
            if (filename != null) {
                self.assign(Throwables.Property.FILE, filename);
            }
            if (filename != null || line != null) {
                self.assign(Throwables.Property.LINE, line == null ? 0L : line);
            }
        }

        @Method(modifiers = Modifiers.FINAL)
        static long getSeverity(@Self PhpObject self) {
            return Convert.toLong(self.getDeclared("severity"));
        }
    }

    /** The root of the engine's errors. */
    @BuiltinClass(
            value = "Error",
            interfaces = {"Stringable", "Throwable"},
            properties = {
                ThrowableObject.MESSAGE,
                ThrowableObject.STRING,
                ThrowableObject.CODE,
                ThrowableObject.FILE,
                "protected int $line",
                ThrowableObject.TRACE,
                ThrowableObject.PREVIOUS
            })
    public static class ErrorObject extends ThrowableObject {
        public ErrorObject(PhpClass phpClass) {
            super(phpClass);
        }
    }

    @BuiltinClass(value = "CompileError", parent = "Error")
    static final class CompileErrorType {}

    @BuiltinClass(value = "ParseError", parent = "CompileError")
    static final class ParseErrorType {}

    @BuiltinClass(value = "TypeError", parent = "Error")
    static final class TypeErrorType {}

    @BuiltinClass(value = "ArgumentCountError", parent = "TypeError")
    static final class ArgumentCountErrorType {}

    @BuiltinClass(value = "ValueError", parent = "Error")
    static final class ValueErrorType {}

    @BuiltinClass(value = "ArithmeticError", parent = "Error")
    static final class ArithmeticErrorType {}

    @BuiltinClass(value = "DivisionByZeroError", parent = "ArithmeticError")
    static final class DivisionByZeroErrorType {}

    @BuiltinClass(value = "UnhandledMatchError", parent = "Error")
    static final class UnhandledMatchErrorType {}

    @BuiltinClass(value = "RequestParseBodyException", parent = "Exception")
    static final class RequestParseBodyExceptionType {}

    @BuiltinClass(value = "ClosedGeneratorException", parent = "Exception")
    static final class ClosedGeneratorExceptionType {}

    @BuiltinClass(value = "FiberError", parent = "Error", modifiers = Modifiers.FINAL)
    static final class FiberErrorType {
        @Method("__construct")
        static void construct(@Self PhpObject self) {
            throw Errors.error(
                    "The \"FiberError\" class is reserved for internal use and cannot be manually instantiated");
        }
    }
}
