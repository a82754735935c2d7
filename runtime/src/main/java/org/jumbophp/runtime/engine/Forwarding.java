package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.PhpArray;

/** For built-ins that pass their variadic arguments on to PHP. */
public final class Forwarding {
    private Forwarding() {}

    /** The positional arguments and the frame's named ones, as a new array. */
    public static PhpArray arguments(Frame frame, @Nullable Object[] positional) {
        PhpArray all = PhpArray.of(positional);
        return frame.namedArguments == null ? all : Arithmetic.addMissing(all, frame.namedArguments);
    }

    /** The result is held until the built-in returns. */
    public static @Nullable Object call(Callee callee, Frame frame, @Nullable Object[] positional) {
        return frame.namedArguments == null
                ? callee.call(positional)
                : callee.callWithArray(Temporaries.hold(arguments(frame, positional)));
    }
}
