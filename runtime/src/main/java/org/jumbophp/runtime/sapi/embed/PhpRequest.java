package org.jumbophp.runtime.sapi.embed;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Lifecycle;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.interop.Bridge;
import org.jumbophp.runtime.interop.PhpHandle;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/**
 * One run of PHP with its own variables, functions and classes. It runs on the thread that calls it, and on one at a
 * time. A method throws {@link PhpFailure} for what PHP throws. After {@code exit} or a fatal error, all that is left
 * is to close it and take its output.
 */
public final class PhpRequest implements AutoCloseable {
    private final PhpEngine engine;
    private final Request request;
    private final Bridge bridge;

    PhpRequest(PhpEngine engine, Request request) {
        this.engine = engine;
        this.request = request;
        Request outer = Request.bind(request);
        try {
            Lifecycle.begin(request, () -> {});
            bridge = Bridge.of(request);
        } finally {
            Request.bind(outer);
        }
        bridge.becomeIdle();
    }

    /** Runs a file as {@code require} does, and gives what it returns. A compiled file is named from its source folder. */
    public @Nullable Object include(String path) {
        String given = bytes(path);
        String packed =
                engine.program == null ? null : BytePaths.normalize(BytePaths.join(engine.program.root(), given));
        return bridge.evaluate(
                () -> Inclusion.runFile(packed != null && engine.program.contains(packed) ? packed : given));
    }

    /** Runs statements, written without {@code <?php}, among the global variables, and gives what they return. */
    public @Nullable Object eval(String code) {
        return eval(code, "eval()'d code");
    }

    @Nullable
    Object eval(String source, String name) {
        return bridge.evaluate(() -> Inclusion.runGlobally(
                Inclusion.compile(source.getBytes(StandardCharsets.UTF_8), bytes(name), CompileOptions.Kind.EVAL)));
    }

    /** Calls a function, or a static method named as {@code Class::method}. */
    public @Nullable Object call(String function, @Nullable Object... arguments) {
        return bridge.run(() -> bridge.call(resolve(function), arguments));
    }

    /** A function to call many times, with {@link PhpHandle#invoke} or through {@link PhpHandle#as}. */
    public PhpHandle function(String function) {
        return bridge.run(() -> bridge.handleOf(Closure.of(resolve(function))));
    }

    private static Callee resolve(String function) {
        Callee callee = Callables.resolveOrNull(PhpString.ofUtf8(function));
        if (callee == null) {
            throw Errors.error("Call to undefined function " + bytes(function) + "()");
        }
        return callee;
    }

    /** Whether {@link #call} would find a function. */
    public boolean isCallable(String function) {
        return bridge.run(() -> Callables.isCallable(PhpString.ofUtf8(function)));
    }

    /** Makes an object, as {@code new} does. */
    public PhpHandle create(String className, @Nullable Object... arguments) {
        return bridge.run(() -> {
            PhpClass phpClass = Classes.require(bytes(className));
            ObjectTemplate template = phpClass.template(request);
            PhpObject object = template.create();
            try {
                Code constructor = Methods.findConstructor(object, Selector.uncached("__construct"), Frame.top());
                bridge.call(new Callee(constructor.functionFor(object), constructor, object), arguments);
                ObjectTemplate.constructed(object);
                return bridge.handleOf(object);
            } finally {
                Counts.release(object);
            }
        });
    }

    /** A global variable, or null if it is not set. */
    public @Nullable Object get(String variable) {
        return bridge.evaluate(() -> {
            Variable found = request.executor.globals.find(PhpString.ofUtf8(variable));
            return found == null || found.value == Reference.UNDEFINED ? null : Counts.retain(found.get());
        });
    }

    public void set(String variable, @Nullable Object value) {
        bridge.store(
                value,
                converted -> request.executor.globals.variable(bytes(variable)).assign(converted));
    }

    /** What has been printed since the last time, as UTF-8, if the output is captured. */
    public String takeOutput() {
        if (!(request.sapi.output() instanceof ByteArrayOutputStream captured)) {
            throw new IllegalStateException("This request writes its output to a stream");
        }
        String text = captured.toString(StandardCharsets.UTF_8);
        captured.reset();
        return text;
    }

    /** False after {@code exit}, a fatal error or {@link #close}. */
    public boolean isOpen() {
        return bridge.isOpen();
    }

    /** What {@code exit} gave, or 255 after a fatal error. */
    public int exitStatus() {
        return request.executor.exitStatus;
    }

    /** Runs the shutdown functions and destructors, and flushes the output. */
    @Override
    public void close() {
        if (!request.hasEnded()) {
            bridge.finish(() -> Lifecycle.end(request));
        }
    }

    private static String bytes(String text) {
        return PhpString.ofUtf8(text).toString();
    }

    public void unset(String variable) {
        bridge.store(
                null,
                nothing -> request.executor.globals.variable(bytes(variable)).unset());
    }
}
