package org.jumbophp.runtime.ext.core;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Parameters;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Cloning;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The functions that are constructs of the language, or that look at the running call. */
final class LanguageFunctions {
    private LanguageFunctions() {}

    @Builtin("clone")
    static PhpObject copy(Frame frame, PhpObject object, @Named("withProperties") @Default("[]") PhpArray properties) {
        return frame.hold(Cloning.clone(object, properties));
    }

    @Builtin(
            value = {"exit", "die"},
            returns = "never")
    static void exit(Request request, @Default("0") @Type("string|int") Object status) {
        if (status instanceof PhpString message) {
            request.output.write(message);
        } else {
            request.executor.exitStatus = ((Long) status).intValue();
        }
        throw new Exit(false);
    }

    private static Frame callingFunction(Frame frame, String outsideFunction) {
        Frame caller = frame.previous;
        if (!caller.isRoot() && caller.code.declaration.has(Modifiers.SCRIPT)) {
            throw Errors.error(Errors.activeFunction() + "() " + outsideFunction);
        } else if (caller.isRoot() || !caller.isUserCode()) {
            throw Errors.error("Cannot call " + Errors.activeFunction() + "() dynamically");
        }
        return caller;
    }

    @Builtin("func_num_args")
    static long argumentCount(Frame frame) {
        return callingFunction(frame, "must be called from a function context").argumentCount();
    }

    @Builtin("func_get_arg")
    static @Nullable Object argument(Frame frame, long position) {
        if (position < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        }
        List<@Nullable Object> arguments =
                callingFunction(frame, "cannot be called from the global scope").arguments();
        if (position >= arguments.size()) {
            throw Errors.error(
                    "func_get_arg(): Argument #1 ($position) must be less than the number of the arguments passed to the currently executed function");
        }
        return Reference.unwrap(arguments.get((int) position));
    }

    @Builtin("func_get_args")
    static PhpArray arguments(Frame frame) {
        return Parameters.currentArguments(callingFunction(frame, "cannot be called from the global scope"), 0);
    }

    @Builtin("debug_backtrace")
    static PhpArray backtrace(
            Frame frame, @Default("DEBUG_BACKTRACE_PROVIDE_OBJECT") long options, @Default("0") long limit) {
        return Backtrace.capture(frame.previous, (int) options, (int) limit);
    }

    @Builtin("debug_print_backtrace")
    static void printBacktrace(Frame frame, @Default("0") long options, @Default("0") long limit) {
        StringBuilder text = new StringBuilder();
        Backtrace.formatEntries(Temporaries.hold(backtrace(frame, options, limit)), text);
        frame.request.output.write(text.toString());
    }
}
