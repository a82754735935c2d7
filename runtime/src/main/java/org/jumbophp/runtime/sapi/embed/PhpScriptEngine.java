package org.jumbophp.runtime.sapi.embed;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.interop.PhpFailure;
import org.jumbophp.runtime.interop.PhpHandle;

/**
 * One request behind {@code javax.script}, replaced by a new one after {@code exit} or a fatal error. Bindings are its
 * global variables. A script that starts with {@code <} is a PHP file, and any other is statements.
 */
final class PhpScriptEngine extends AbstractScriptEngine implements Invocable, AutoCloseable {
    private static final String GLOBAL_NAMES =
            "return array_keys(array_filter($GLOBALS, fn($value, $name) => is_string($name) && !preg_match('/^_[A-Z]+$/', $name) && !str_starts_with(gettype($value), 'resource'), ARRAY_FILTER_USE_BOTH));";

    private final ScriptEngineFactory factory;
    private final PhpEngine engine;
    /** For each variable: what its binding held when the two last agreed, and what PHP's value then converted to. */
    private final Map<String, Agreement> agreed = new HashMap<>();

    private @Nullable PhpRequest request;

    private record Agreement(
            @Nullable Object bound, @Nullable Object converted) {}

    PhpScriptEngine(ScriptEngineFactory factory, PhpEngine engine) {
        this.factory = factory;
        this.engine = engine;
    }

    @Override
    public @Nullable Object eval(String script, ScriptContext scope) throws ScriptException {
        String name = Objects.toString(scope.getAttribute(ScriptEngine.FILENAME), "script");
        String statements = script.startsWith("<?php")
                ? script.substring("<?php".length())
                : script.stripLeading().startsWith("<") ? "?>" + script : script;
        return run(scope, open -> open.eval(statements, name));
    }

    @Override
    public @Nullable Object eval(Reader reader, ScriptContext scope) throws ScriptException {
        StringWriter script = new StringWriter();
        try {
            reader.transferTo(script);
        } catch (IOException unreadable) {
            throw new ScriptException(unreadable);
        }
        return eval(script.toString(), scope);
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        if (!request().isCallable(name)) {
            throw new NoSuchMethodException(name);
        }
        return run(context, open -> open.call(name, arguments));
    }

    @Override
    public @Nullable Object invokeMethod(Object target, String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        PhpHandle object = handle(target);
        if (!Boolean.TRUE.equals(request().call("is_callable", List.of(object, name)))) {
            throw new NoSuchMethodException(name);
        }
        return run(context, open -> object.call(name, arguments));
    }

    /** The methods call the functions of the same names. */
    @Override
    public <T> @Nullable T getInterface(Class<T> type) {
        boolean isComplete = Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .allMatch(method -> request().isCallable(method.getName()));
        Object functions = request()
                .eval("return new class { function __call($name, $arguments) { return $name(...$arguments); } };");
        return isComplete ? getInterface(functions, type) : null;
    }

    @Override
    public <T> T getInterface(@Nullable Object target, Class<T> type) {
        return handle(target).as(type);
    }

    private static PhpHandle handle(@Nullable Object target) {
        if (!(target instanceof PhpHandle handle)) {
            throw new IllegalArgumentException("Not a PHP object: " + target);
        }
        return handle;
    }

    private synchronized PhpRequest request() {
        if (request == null) {
            request = engine.newRequest();
            agreed.clear();
        }
        return request;
    }

    private synchronized @Nullable Object run(ScriptContext scope, Function<PhpRequest, @Nullable Object> action)
            throws ScriptException {
        PhpRequest open = request();
        try {
            copyIn(scope, open);
            Object result = action.apply(open);
            if (open.isOpen()) {
                copyOut(scope.getBindings(ScriptContext.ENGINE_SCOPE), open);
            }
            return result;
        } catch (PhpFailure failure) {
            throw (ScriptException) new ScriptException(
                            Objects.toString(failure.phpClass(), "Fatal error") + ": " + failure.phpMessage(),
                            failure.file(),
                            failure.line())
                    .initCause(failure);
        } finally {
            if (!open.isOpen()) {
                open.close();
                request = null;
            }
            print(open, scope);
        }
    }

    private void copyIn(ScriptContext scope, PhpRequest open) {
        Map<String, @Nullable Object> bound =
                new HashMap<>(Objects.requireNonNullElse(scope.getBindings(ScriptContext.GLOBAL_SCOPE), Map.of()));
        bound.putAll(scope.getBindings(ScriptContext.ENGINE_SCOPE));
        for (String name : List.copyOf(agreed.keySet())) {
            if (!bound.containsKey(name)) {
                open.unset(name);
                agreed.remove(name);
            }
        }
        bound.forEach((name, value) -> {
            Agreement last = agreed.get(name);
            if (last == null
                    || last.bound != value
                    || (value instanceof Collection || value instanceof Map) && last.converted != value) {
                open.set(name, value);
                agreed.put(name, new Agreement(value, open.get(name)));
            }
        });
    }

    private void copyOut(Bindings bindings, PhpRequest open) {
        for (Object key : (List<?>) open.eval(GLOBAL_NAMES)) {
            String name = (String) key;
            Object value = open.get(name);
            if (!agreed.containsKey(name) || !Objects.equals(agreed.get(name).converted, value)) {
                bindings.put(name, value);
                agreed.put(name, new Agreement(value, value));
            }
        }
    }

    private static void print(PhpRequest open, ScriptContext scope) {
        try {
            scope.getWriter().append(open.takeOutput()).flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public Bindings createBindings() {
        return new SimpleBindings();
    }

    @Override
    public ScriptEngineFactory getFactory() {
        return factory;
    }

    @Override
    public synchronized void close() {
        if (request != null) {
            request.close();
            print(request, context);
            request = null;
        }
    }
}
