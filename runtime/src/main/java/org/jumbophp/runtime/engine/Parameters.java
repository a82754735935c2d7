package org.jumbophp.runtime.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeNames;

/** Checks the arguments and results of user functions, where compiled code's own tests have not sufficed. */
public final class Parameters {
    private Parameters() {}

    /** Enters a frame only to report from, with the arguments on show. */
    private static Frame enter(Code code, Frame caller, @Nullable Object self, @Nullable Object[] arguments) {
        Frame frame = caller.enter(code, self);
        frame.activation = null;
        frame.setArgument(0, Reference.UNDEFINED);
        frame.moreArguments = arguments;
        frame.line = code.declaration.startLine();
        return frame;
    }

    static Unwind wrongCount(
            Code code, Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        Frame frame = enter(code, caller, self, arguments);
        Unwind failure;
        try {
            if (frame.isUserCode()) {
                verifyAll(frame, arguments);
            }
            String message = frame.isUserCode() ? tooFew(frame, arguments.length) : expects(frame, arguments.length);
            failure = Errors.exception("ArgumentCountError", message);
        } catch (Unwind earlier) {
            failure = earlier;
        }
        Counts.drop(named);
        return abandon(frame, arguments, failure);
    }

    static Unwind abandon(Frame frame, @Nullable Object[] arguments, Unwind failure) {
        frame.moreArguments = null;
        frame.leave();
        for (Object argument : arguments) {
            Counts.drop(argument);
        }
        return Destructors.chainPending(failure);
    }

    /** Fails a call before it starts, from inside the callee. */
    static Unwind notPassed(
            Code code, Frame caller, @Nullable Object self, @Nullable Object[] arguments, int position) {
        Frame frame = enter(code, caller, self, arguments);
        String reason = position < code.declaration.requiredCount()
                ? " not passed"
                : " must be passed explicitly, because the default value is not known";
        String message = Errors.describeArgument(frame.function(), position + 1) + reason;
        return abandon(frame, arguments, Errors.exception("ArgumentCountError", message));
    }

    private static String tooFew(Frame frame, int passed) {
        FunctionDeclaration declaration = frame.code.declaration;
        int declared = declaration.parameters().size() - (declaration.isVariadic() ? 1 : 0);
        Frame caller = frame.previous;
        String where = caller.isUserCode()
                ? " in " + caller.code.declaration.origin().name() + " on line " + caller.line()
                : "";
        return "Too few arguments to function " + frame.function().displayName() + "(), " + passed + " passed" + where
                + " and " + (declaration.requiredCount() == declared ? "exactly " : "at least ")
                + declaration.requiredCount() + " expected";
    }

    private static String expects(Frame frame, int passed) {
        FunctionDeclaration declaration = frame.code.declaration;
        int least = declaration.requiredCount();
        int most = declaration.isVariadic() ? -1 : declaration.parameters().size();
        int expected = passed < least ? least : most;
        String bound = least == most ? "exactly " : passed < least ? "at least " : "at most ";
        return frame.function().displayName() + "() expects " + bound + expected + " argument"
                + (expected == 1 ? "" : "s") + ", " + passed + " given";
    }

    /** For code whose JVM parameters are primitive: converts arguments of other types, then calls again. */
    public static @Nullable Object convertAndCall(
            Code code, Frame caller, @Nullable Object self, @Nullable Object[] padded) {
        int passed = 0;
        while (passed < padded.length && padded[passed] != Reference.UNDEFINED) {
            passed++;
        }
        Object[] arguments = Arrays.copyOf(padded, passed);
        Object[] extra = caller.callee().moreArguments;
        Frame frame = enter(code, caller, self, arguments);
        try {
            verifyAll(frame, arguments);
        } catch (Unwind failure) {
            throw abandon(frame, arguments, failure);
        }
        frame.moreArguments = extra;
        frame.leave();
        return code.spread(caller, self, arguments);
    }

    private static void verifyAll(Frame frame, @Nullable Object[] arguments) {
        for (int position = 0; position < arguments.length; position++) {
            arguments[position] = verify(frame, position, arguments[position]);
        }
    }

    /** Checks an argument, and returns what its variable holds from now on. The count moves only on success. */
    public static @Nullable Object verify(Frame frame, int position, @Nullable Object argument) {
        ParameterDeclaration parameter = frame.code.declaration.parameterFor(position);
        if (parameter == null || parameter.type() == null) {
            return argument;
        }
        Object verified = coerce(frame, parameter.type(), argument, frame.previous.isStrict());
        if (verified != TypeCheck.MISMATCH) {
            Counts.drop(verified == argument ? null : argument);
            return verified;
        }
        Frame caller = frame.previous;
        String where = caller.isUserCode()
                ? ", called in " + caller.code.declaration.origin().name() + " on line " + caller.line()
                : "";
        throw Errors.argumentTypeError(
                position + 1,
                "must be of type " + TypeCheck.describe(parameter.type(), frame.scope(), frame.calledClass()) + ", "
                        + TypeNames.ofValue(Reference.unwrap(argument)) + " given" + where);
    }

    private static @Nullable Object coerce(Frame frame, TypeDeclaration type, @Nullable Object raw, boolean strict) {
        Object value = Reference.unwrap(raw);
        if (TypeCheck.matches(type, value, frame.scope(), frame.calledClass())) {
            return raw;
        }
        boolean constrained = raw instanceof Reference reference && reference.constraints != null;
        Object coerced = constrained ? TypeCheck.MISMATCH : TypeCheck.coerceScalar(type.mask(), value, strict);
        if (coerced == TypeCheck.MISMATCH) {
            return coerced;
        }
        if (raw instanceof Reference reference) {
            Counts.drop(reference.exchange(coerced));
            return raw;
        }
        return coerced;
    }

    /** A parameter's default that is not a literal, with a count for the caller. */
    public static @Nullable Object defaultValue(Frame frame, int position) {
        return Initializers.evaluate(
                frame.code.declaration.parameters().get(position).defaultValue(), frame.scope());
    }

    public static @Nullable Object argument(@Nullable Object[] arguments, int position) {
        return position < arguments.length ? arguments[position] : Reference.UNDEFINED;
    }

    /** The array of a variadic parameter, with a count for the caller. */
    public static PhpArray collect(Frame frame, int from) {
        Object[] arguments = frame.moreArguments;
        for (int position = from; position < arguments.length; position++) {
            arguments[position] = verify(frame, position, arguments[position]);
        }
        PhpArray named = frame.namedArguments;
        for (int at = named == null ? -1 : named.first(); at >= 0; at = named.next(at)) {
            named.exchangeAt(at, verify(frame, Math.max(from, arguments.length), named.rawAt(at)));
        }
        Object[] rest = Arrays.copyOfRange(arguments, Math.min(from, arguments.length), arguments.length);
        PhpArray collected = PhpArray.wrap(rest, rest.length);
        for (int at = named == null ? -1 : named.first(); at >= 0; at = named.next(at)) {
            collected.put(named.keyAt(at), named.rawAt(at));
        }
        return Counts.retain(collected);
    }

    /** Checks a borrowed result, or Reference.UNDEFINED for none. The caller gets a count on what is returned. */
    public static @Nullable Object verifyResult(Frame frame, @Nullable Object result) {
        TypeDeclaration type = frame.code.declaration.returnType();
        boolean missing = result == Reference.UNDEFINED;
        Object verified = missing ? TypeCheck.MISMATCH : coerce(frame, type, result, frame.isStrict());
        if (verified != TypeCheck.MISMATCH) {
            return Counts.retain(verified);
        }
        throw Errors.typeError(frame.function().displayName() + "(): Return value must be of type "
                + TypeCheck.describe(type, frame.scope(), frame.calledClass()) + ", "
                + (missing ? "none" : TypeNames.ofValue(Reference.unwrap(result))) + " returned");
    }

    public static PhpException neverReturned(Frame frame) {
        PhpFunction function = frame.function();
        return Errors.typeError(function.displayName() + "(): never-returning "
                + (function.scope == null ? "function" : "method") + " must not implicitly return");
    }

    /** {@code func_get_args}, from a position on, as a new array. */
    public static PhpArray currentArguments(Frame frame, long from) {
        Object[] arguments = frame.argumentArray();
        int count = (int) Math.max(0, arguments.length - from);
        for (int i = 0; i < count; i++) {
            arguments[i] = Reference.unwrap(arguments[arguments.length - count + i]);
        }
        Arrays.fill(arguments, count, arguments.length, null);
        return PhpArray.wrap(arguments, count);
    }
}
