package org.jumbophp.runtime.sapi.embed;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.PhpThread;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.sapi.cli.Configuration;
import org.jumbophp.runtime.sapi.cli.Terminal;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * Settings and compiled code that any number of threads and requests share.
 *
 * <pre>
 *   PhpEngine engine = PhpEngine.create();
 *   try (PhpRequest request = engine.newRequest()) {
 *       request.include("pricing.php");
 *       long total = (Long) request.call("total", List.of(3, 4));
 *   }
 * </pre>
 */
public final class PhpEngine {
    final ClassLoader classLoader;
    final @Nullable PackedProgram program;
    final Terminal process = Terminal.ofProcess();
    final PhpArray environment = new PhpArray();

    private final Map<String, String> settings = new HashMap<>(
            Map.of("display_errors", "0", "log_errors", "1", "html_errors", "0", "max_execution_time", "0"));

    private PhpEngine(Map<String, String> given, ClassLoader classLoader) {
        this.classLoader = classLoader;
        Builtins.discover(classLoader);
        program = PackedProgram.find(classLoader);
        if (program != null) {
            settings.putAll(Configuration.of(program));
        }
        given.forEach((name, value) -> Configuration.define(
                settings, PhpString.ofUtf8(name + "=" + value).toString()));
        process.environment().forEach((name, value) -> environment.put(name, PhpString.of(value)));
        environment.makeImmortal();
    }

    public static PhpEngine create() {
        return create(Map.of());
    }

    /** An engine with ini settings, written as for {@code php -d}. */
    public static PhpEngine create(Map<String, String> settings) {
        return create(
                settings,
                Objects.requireNonNullElse(
                        Thread.currentThread().getContextClassLoader(), PhpEngine.class.getClassLoader()));
    }

    /** The class loader supplies the compiled PHP, the extensions, and the Java classes that scripts name. */
    public static PhpEngine create(Map<String, String> settings, ClassLoader classLoader) {
        return new PhpEngine(settings, classLoader);
    }

    /** A request whose output is captured, for {@link PhpRequest#takeOutput}. */
    public PhpRequest newRequest() {
        return newRequest(new ByteArrayOutputStream());
    }

    /** A request that writes its output to a stream, which it never closes. */
    public PhpRequest newRequest(OutputStream output) {
        return new PhpRequest(this, new Request(new EmbedSapi(this, output), settings, program));
    }

    /** A thread whose stack lets PHP recurse as deeply as on the command line. It serves as a ThreadFactory. */
    public static Thread newThread(Runnable task) {
        return new PhpThread(task, "php");
    }
}
