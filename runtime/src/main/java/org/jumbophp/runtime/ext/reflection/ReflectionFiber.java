package org.jumbophp.runtime.ext.reflection;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.ext.core.Fiber;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** Where a fiber is running or suspended. */
@BuiltinClass(value = "ReflectionFiber", modifiers = Modifiers.OPAQUE)
public class ReflectionFiber extends ReflectorObject {
    private @Nullable Fiber fiber;

    public ReflectionFiber(PhpClass phpClass) {
        super(phpClass);
    }

    private Frame top() {
        if (!getFiber().isStarted() || fiber.isTerminated()) {
            throw Errors.error("Cannot fetch information from a fiber that has not been started or is terminated");
        }
        return fiber.top();
    }

    private @Nullable Frame userFrame() {
        Frame frame = top();
        while (!frame.isRoot() && !frame.isUserCode()) {
            frame = frame.previous;
        }
        return frame.isRoot() ? null : frame;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(fiber);
    }

    @Method("__construct")
    void construct(@Named("fiber") Fiber target) {
        Fiber previous = fiber;
        fiber = Counts.retain(target);
        Counts.release(previous);
    }

    @Method
    Fiber getFiber() {
        return constructed(fiber);
    }

    @Method
    @Nullable
    String getExecutingFile() {
        Frame frame = userFrame();
        return frame == null ? null : frame.code.declaration.origin().name();
    }

    @Method
    @Nullable
    Long getExecutingLine() {
        Frame frame = userFrame();
        return frame == null ? null : Long.valueOf(frame.line());
    }

    @Method(returns = "callable")
    @Nullable
    Object getCallable() {
        if (getFiber().isTerminated()) {
            throw Errors.error("Cannot fetch the callable from a fiber that has terminated");
        }
        return fiber.callable();
    }

    @Method
    PhpArray getTrace(@Default("DEBUG_BACKTRACE_PROVIDE_OBJECT") long options) {
        Frame top = top();
        return Backtrace.capture(top, (int) options, top.depth - fiber.root().depth);
    }
}
