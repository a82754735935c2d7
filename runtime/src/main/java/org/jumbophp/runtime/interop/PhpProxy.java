package org.jumbophp.runtime.interop;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpObject;

/** Sends the methods of Java interfaces to a PHP object. */
final class PhpProxy implements InvocationHandler {
    private static final Object[] NO_ARGUMENTS = {};

    private final PhpHandle handle;
    private final JavaType type;
    private final Map<java.lang.reflect.Method, Route> routes = new ConcurrentHashMap<>();
    private @Nullable Route last;

    /** Where a Java method leads: to PHP code, or with no callee to what Java itself provides. */
    private record Route(
            java.lang.reflect.Method method, @Nullable Callee callee, JavaType result) {}

    private PhpProxy(PhpHandle handle, JavaType type) {
        this.handle = handle;
        this.type = type;
    }

    static Object create(PhpHandle handle, List<Class<?>> interfaces, JavaType type) {
        ClassLoader loader = interfaces.stream()
                .map(Class::getClassLoader)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(PhpProxy.class.getClassLoader());
        return Proxy.newProxyInstance(loader, interfaces.toArray(Class<?>[]::new), new PhpProxy(handle, type));
    }

    static @Nullable PhpHandle handleOf(@Nullable Object value) {
        return value instanceof Proxy && Proxy.getInvocationHandler(value) instanceof PhpProxy proxy
                ? proxy.handle
                : null;
    }

    @Override
    public @Nullable Object invoke(Object proxy, java.lang.reflect.Method method, @Nullable Object @Nullable [] given)
            throws Throwable {
        Object[] arguments = given == null ? NO_ARGUMENTS : given;
        Route route = last;
        if (route == null || route.method != method) {
            route = routes.computeIfAbsent(method, this::route);
            last = route;
        }
        if (route.callee == null) {
            return method.isDefault()
                    ? InvocationHandler.invokeDefault(proxy, method, arguments)
                    : inheritedFromObject(method.getName(), arguments);
        }
        try {
            handle.object();
            return handle.bridge.call(route.callee, arguments, route.result);
        } catch (PhpFailure failure) {
            boolean isDeclared =
                    Stream.of(method.getExceptionTypes()).anyMatch(declared -> declared.isInstance(failure.getCause()));
            throw isDeclared && !(failure.getCause() instanceof PhpFailure) ? failure.getCause() : failure;
        }
    }

    private Route route(java.lang.reflect.Method method) {
        PhpObject object = handle.object();
        PhpFunction own = object instanceof Closure
                ? null
                : object.phpClass.methods.get(Names.lower(JavaMembers.phpName(method.getName())));
        boolean isWritten = own != null && !own.declaration.origin().isJava();
        Callee callee = null;
        if (isWritten || JavaMembers.isRequired(method)) {
            boolean invokes =
                    !isWritten && (object instanceof Closure || object.phpClass.methods.containsKey("__invoke"));
            callee = handle.bridge.run(() -> invokes ? handle.invocation() : handle.method(method.getName()));
        }
        return new Route(method, callee, type.resolve(method.getGenericReturnType()));
    }

    private Object inheritedFromObject(String name, @Nullable Object[] arguments) {
        return switch (name) {
            case "equals" -> handleOf(arguments[0]) == handle;
            case "hashCode" -> System.identityHashCode(handle);
            default -> handle.toString();
        };
    }
}
