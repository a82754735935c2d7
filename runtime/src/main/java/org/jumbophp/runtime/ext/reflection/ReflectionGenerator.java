package org.jumbophp.runtime.ext.reflection;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.BoundScope;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.Generator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** Where a generator is suspended. */
@BuiltinClass(value = "ReflectionGenerator", modifiers = Modifiers.OPAQUE)
public class ReflectionGenerator extends ReflectorObject {
    private @Nullable Generator generator;

    public ReflectionGenerator(PhpClass phpClass) {
        super(phpClass);
    }

    private Generator open() {
        if (isClosed()) {
            throw failure("Cannot fetch information from a closed Generator");
        }
        return generator;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(generator);
    }

    @Method("__construct")
    void construct(@Named("generator") @Type("Generator") PhpObject target) {
        Generator previous = generator;
        generator = Counts.retain((Generator) target);
        Counts.release(previous);
    }

    @Method
    long getExecutingLine() {
        return open().line();
    }

    @Method
    String getExecutingFile() {
        return open().function().declaration.origin().name();
    }

    /** The calls that its chain of {@code yield from} stands for. */
    @Method
    PhpArray getTrace(Request request, @Default("DEBUG_BACKTRACE_PROVIDE_OBJECT") long options) {
        Frame frame = Frame.newStack(request, null);

        for (Generator link = open(); link != null && !link.isFinished(); link = link.delegate()) {
            frame = frame.enter(link.code(), link.self());
            frame.line = link.line();
        }
        return Backtrace.capture(frame, (int) options, 0);
    }

    @Method
    ReflectionRoutine getFunction() {
        PhpFunction function = constructed(generator).function();
        return function.has(Modifiers.CLOSURE)
                ? ReflectionFunction.of(function, (Closure) generator.self())
                : ReflectionRoutine.of(function, null);
    }

    @Method
    @Nullable
    PhpObject getThis() {
        Object self = open().self();
        return self instanceof BoundScope bound ? bound.thisObject() : self instanceof PhpObject object ? object : null;
    }

    @Method(returns = "Generator")
    PhpObject getExecutingGenerator() {
        return open().innermost();
    }

    @Method
    boolean isClosed() {
        return constructed(generator).isFinished();
    }
}
