package org.jumbophp.runtime.ext.spl;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;

/** The standard exceptions. */
final class SplExceptions {
    private SplExceptions() {}

    static PhpException runtime(String message) {
        return Errors.exception("RuntimeException", message);
    }

    static PhpException unexpectedValue(String message) {
        return Errors.exception("UnexpectedValueException", message);
    }

    static PhpException badMethodCall(String message) {
        return Errors.exception("BadMethodCallException", message);
    }

    static PhpException outOfBounds(String message) {
        return Errors.exception("OutOfBoundsException", message);
    }

    static PhpException invalidArgument(String message) {
        return Errors.exception("InvalidArgumentException", message);
    }

    @BuiltinClass(value = "LogicException", parent = "Exception")
    static final class Logic {}

    @BuiltinClass(value = "BadFunctionCallException", parent = "LogicException")
    static final class BadFunctionCall {}

    @BuiltinClass(value = "BadMethodCallException", parent = "BadFunctionCallException")
    static final class BadMethodCall {}

    @BuiltinClass(value = "DomainException", parent = "LogicException")
    static final class Domain {}

    @BuiltinClass(value = "InvalidArgumentException", parent = "LogicException")
    static final class InvalidArgument {}

    @BuiltinClass(value = "LengthException", parent = "LogicException")
    static final class Length {}

    @BuiltinClass(value = "OutOfRangeException", parent = "LogicException")
    static final class OutOfRange {}

    @BuiltinClass(value = "RuntimeException", parent = "Exception")
    static final class AtRuntime {}

    @BuiltinClass(value = "OutOfBoundsException", parent = "RuntimeException")
    static final class OutOfBounds {}

    @BuiltinClass(value = "OverflowException", parent = "RuntimeException")
    static final class Overflow {}

    @BuiltinClass(value = "RangeException", parent = "RuntimeException")
    static final class Range {}

    @BuiltinClass(value = "UnderflowException", parent = "RuntimeException")
    static final class Underflow {}

    @BuiltinClass(value = "UnexpectedValueException", parent = "RuntimeException")
    static final class UnexpectedValue {}
}
