package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/**
 * A resolved callable. Built-ins call PHP through it: arguments are borrowed, and a result is held until the built-in
 * returns. It holds no count itself; to keep one beyond the running call, {@link #retain()} it.
 *
 * @param self the object, the called class, the closure, or null
 */
public record Callee(
        PhpFunction function, Code code, @Nullable Object self) {
    public Callee(PhpFunction function, @Nullable Object self) {
        this(function, function.code(), self);
    }

    public Callee retain() {
        Counts.retain(self);
        return this;
    }

    public void release() {
        Counts.release(self);
    }

    public @Nullable Object call(@Nullable Object... arguments) {
        Frame frame = Frame.top();
        return frame.hold(callOwned(frame, arguments));
    }

    /** Calls for the effect alone. */
    public void run(@Nullable Object... arguments) {
        Counts.release(callOwned(Frame.top(), arguments));
    }

    /** Calls for a truth value. */
    public boolean test(@Nullable Object... arguments) {
        Object result = callOwned(Frame.top(), arguments);
        boolean truth = Convert.toBool(result);
        Counts.release(result);
        return truth;
    }

    /** Calls from the top frame, and gives the caller a count on the result. */
    public @Nullable Object callOwned(Frame top, @Nullable Object... arguments) {
        return Reference.consume(callRaw(top, arguments));
    }

    public @Nullable Object callOwned(Frame top, @Nullable Object argument) {
        return Reference.consume(code.call1(top, self, pass(0, argument)));
    }

    public @Nullable Object callOwned(Frame top, @Nullable Object first, @Nullable Object second) {
        return Reference.consume(code.call2(top, self, pass(0, first), pass(1, second)));
    }

    /** Like {@link #callOwned(Frame, Object...)}, but the result of a function that returns by reference stays one. */
    public @Nullable Object callRaw(Frame top, @Nullable Object... arguments) {
        if (arguments.length == 0) {
            return code.call0(top, self);
        }
        Object[] passed = new Object[arguments.length];
        for (int i = 0; i < passed.length; i++) {
            passed[i] = pass(i, arguments[i]);
        }
        return code.invoke(top, self, passed);
    }

    /** Calls as {@code call_user_func_array} does: string keys are named arguments. */
    public @Nullable Object callWithArray(PhpArray arguments) {
        Frame frame = Frame.top();
        return frame.hold(Reference.consume(ArgumentList.call(this, frame, arguments)));
    }

    private @Nullable Object pass(int position, @Nullable Object argument) {
        if (code.takesReference(position)) {
            return Counts.retain(
                    argument instanceof Reference ? argument : code.valueForReference(self, position, argument));
        }
        return Counts.retain(Reference.unwrap(argument));
    }
}
