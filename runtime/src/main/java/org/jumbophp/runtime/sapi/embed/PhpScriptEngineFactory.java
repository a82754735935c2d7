package org.jumbophp.runtime.sapi.embed;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Version;

/** Offers PHP to {@code javax.script} under the names {@code php} and {@code jumbo}. */
public final class PhpScriptEngineFactory implements ScriptEngineFactory {
    private @Nullable PhpEngine engine;

    @Override
    public synchronized ScriptEngine getScriptEngine() {
        if (engine == null) {
            engine = PhpEngine.create();
        }
        return new PhpScriptEngine(this, engine);
    }

    @Override
    public String getEngineName() {
        return "Jumbo";
    }

    @Override
    public String getEngineVersion() {
        return Version.JUMBO;
    }

    @Override
    public String getLanguageName() {
        return "PHP";
    }

    @Override
    public String getLanguageVersion() {
        return Version.PHP;
    }

    @Override
    public List<String> getNames() {
        return List.of("php", "PHP", "jumbo", "Jumbo");
    }

    @Override
    public List<String> getExtensions() {
        return List.of("php");
    }

    @Override
    public List<String> getMimeTypes() {
        return List.of("application/x-httpd-php", "text/x-php");
    }

    @Override
    public @Nullable Object getParameter(String key) {
        return switch (key) {
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
            case ScriptEngine.LANGUAGE -> getLanguageName();
            case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
            case ScriptEngine.NAME -> getNames().get(0);
            default -> null;
        };
    }

    @Override
    public String getMethodCallSyntax(String object, String method, String... arguments) {
        return "$" + object + "->" + method
                + Stream.of(arguments).map(name -> "$" + name).collect(Collectors.joining(", ", "(", ")"));
    }

    @Override
    public String getOutputStatement(String text) {
        return "echo '" + text.replaceAll("['\\\\]", "\\\\$0") + "';";
    }

    @Override
    public String getProgram(String... statements) {
        return Stream.of(statements).map(statement -> statement + ";\n").collect(Collectors.joining("", "<?php\n", ""));
    }
}
