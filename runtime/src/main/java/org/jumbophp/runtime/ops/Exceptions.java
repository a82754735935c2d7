package org.jumbophp.runtime.ops;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.object.InstanceChecks;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** {@code throw}, {@code catch} and {@code finally}. */
public final class Exceptions {
    private Exceptions() {}

    /** What is unwinding while a {@code finally} block runs. Releasing it discards the exception. */
    private static final class Pending extends Counted {
        private @Nullable Unwind unwind;

        Pending(Unwind unwind) {
            this.unwind = unwind;
            count = 1;
        }

        @Override
        public void free(int depth) {
            markFreed();
            if (unwind instanceof PhpException exception) {
                Counts.drop(exception.object, depth);
            }
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(unwind instanceof PhpException exception ? exception.object : null);
        }
    }

    public static PhpException toThrow(@Nullable Object value) {
        if (!(value instanceof PhpObject object)) {
            return Errors.error("Can only throw objects");
        }
        return object.phpClass.isThrowable
                ? new PhpException(object)
                : Errors.error("Cannot throw objects that do not implement Throwable");
    }

    public static boolean matches(Object unwind, Selector className) {
        return unwind instanceof PhpException exception && InstanceChecks.isInstance(exception.object, className);
    }

    public static boolean matchesClass(Object unwind, Object phpClass) {
        return unwind instanceof PhpException exception && InstanceChecks.isInstanceOf(exception.object, phpClass);
    }

    /** The caught object, with the exception's count. */
    public static PhpObject caught(Object unwind) {
        return ((PhpException) unwind).object;
    }

    /** After temporaries have been dropped for it. */
    public static Object settle(Object unwind, Frame frame) {
        frame.dropHeld();
        return Destructors.chainPending((Unwind) unwind);
    }

    public static boolean runsFinally(Object unwind) {
        return ((Unwind) unwind).runsFinally();
    }

    public static Object suspend(Object unwind) {
        return new Pending((Unwind) unwind);
    }

    /** At the end of a {@code finally} block. */
    public static Unwind resume(Object pending) {
        return ((Pending) pending).unwind;
    }

    /** For what a {@code finally} block throws: an exception that was pending there becomes its previous one. */
    public static Object supersede(Object unwind, @Nullable Object pending) {
        if (unwind instanceof PhpException later
                && pending != null
                && resume(pending) instanceof PhpException earlier) {
            return later.replacing(earlier);
        }
        Counts.drop(pending);
        return unwind;
    }

    public static Unwind take(Frame frame) {
        Unwind thrown = frame.thrown;
        frame.thrown = null;
        return thrown;
    }

    public static Unwind leave(Object unwind) {
        return Destructors.chainPending((Unwind) unwind);
    }

    public static PhpException unhandledMatch(@Nullable Object value, Frame frame) {
        boolean shown = !(value instanceof Counted) || (value instanceof PhpObject object && object.phpClass.isEnum());
        boolean hidden = frame.request.core.tracesIgnoreArguments
                || (value instanceof PhpString
                        && frame.request.core.number("zend.exception_string_param_max_len") == 0);
        String description = shown && !hidden ? Backtrace.summarize(value) : "of type " + TypeNames.of(value);
        return Errors.exception("UnhandledMatchError", "Unhandled match case " + description);
    }
}
