package org.jumbophp.runtime.interop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.PhpString;

/**
 * A PHP object or closure in Java's hands. It works while its request is open, on one thread at a time. A method
 * throws {@link PhpFailure} for what PHP throws.
 */
public final class PhpHandle implements AutoCloseable {
    final Bridge bridge;

    private final PhpClass phpClass;
    private final Map<Class<?>, Object> views = new HashMap<>();
    private @Nullable PhpObject object;
    private @Nullable Callee invocation;

    PhpHandle(Bridge bridge, PhpObject object) {
        this.bridge = bridge;
        this.object = object;
        phpClass = object.phpClass;
    }

    PhpObject object() {
        if (object == null) {
            throw new IllegalStateException("The handle of this " + className() + " is closed");
        }
        return object;
    }

    public String className() {
        return PhpString.of(phpClass.displayName()).toUtf8();
    }

    /** Calls a public method. */
    public @Nullable Object call(String method, @Nullable Object... arguments) {
        return bridge.run(() -> bridge.call(method(method), arguments, JavaType.ANY));
    }

    Callee method(String name) {
        Code code = Methods.find(object(), Selector.uncached(JavaMembers.phpName(name)), Frame.top());
        Object self = code.selfFor(object());
        return new Callee(code.functionFor(self), code, self);
    }

    /** Calls a closure, or an object's {@code __invoke}. */
    public @Nullable Object invoke(@Nullable Object... arguments) {
        if (invocation == null) {
            invocation = bridge.run(this::invocation);
        }
        return bridge.call(invocation, arguments, JavaType.ANY);
    }

    Callee invocation() {
        Callee callee = Callables.invokable(object());
        if (callee == null) {
            throw Errors.error("Object of type " + phpClass + " is not callable");
        }
        return callee;
    }

    /** Reads a public property. */
    public @Nullable Object get(String property) {
        return bridge.evaluate(
                () -> object().readProperty(Selector.uncached(JavaMembers.phpName(property)), null, false));
    }

    public void set(String property, @Nullable Object value) {
        bridge.store(
                value,
                converted -> object().writeProperty(Selector.uncached(JavaMembers.phpName(property)), converted, null));
    }

    /**
     * The object seen through a Java interface, whose methods call those of the same names. A closure stands for the
     * one method of a functional interface. Results are converted to the types that the interface declares.
     */
    public <T> T as(Class<T> type) {
        if (!type.isInterface()) {
            throw new IllegalArgumentException(type.getName() + " is not an interface");
        }
        return type.cast(bridge.run(() -> view(new JavaType(type))));
    }

    /** A proxy of the type and of each Java interface that the PHP class implements, or this if there is none. */
    Object view(JavaType type) {
        List<Class<?>> implemented = phpClass.interfaces.stream()
                .map(JavaClass::behind)
                .filter(Objects::nonNull)
                .<Class<?>>map(javaClass -> javaClass.type)
                .collect(Collectors.toCollection(ArrayList::new));
        boolean isImplemented = !type.raw.isInterface() || implemented.contains(type.raw);
        if (!isImplemented) {
            implemented.add(0, type.raw);
        }
        return implemented.isEmpty()
                ? this
                : views.computeIfAbsent(
                        isImplemented ? Object.class : type.raw, key -> PhpProxy.create(this, implemented, type));
    }

    /** Lets go of the object now, so that its destructor need not wait for Java's collector. */
    @Override
    public void close() {
        PhpObject held = object;
        if (held != null && bridge.isOpen()) {
            bridge.run(() -> {
                object = null;
                invocation = null;
                bridge.handles.release(held);
                return held;
            });
        }
    }

    @Override
    public String toString() {
        return object != null && phpClass.magicToString != null && bridge.isOpen()
                ? String.valueOf(call("__toString"))
                : className();
    }
}
