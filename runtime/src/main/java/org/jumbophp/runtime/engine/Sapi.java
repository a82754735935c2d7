package org.jumbophp.runtime.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What a request needs from whoever runs it: the command line, a web server, a test or a Java application. */
public interface Sapi {
    /** What {@code PHP_SAPI} holds. */
    String name();

    /** Takes output that has left PHP's buffers. It is flushed when the script asks, and as the request ends. */
    OutputStream output();

    /** Standard error, where the log goes by default. */
    OutputStream errorOutput();

    InputStream input();

    /** Whether the three streams are the process's own, so that child processes can inherit them. */
    default boolean ownsStandardStreams() {
        return false;
    }

    /** Writes for a script that is told whether the write worked, as by {@code fwrite(STDOUT)}. */
    default void writeChecked(byte[] bytes, int from, int count) throws IOException {
        output().write(bytes, from, count);
    }

    /** The environment that the request starts with, one byte per char. */
    Map<String, String> environment();

    /** The absolute directory that the request starts in, one byte per char. */
    String workingDirectory();

    /** Fills in {@code $_SERVER}, {@code $argv} and whatever else the script finds ready. */
    void populate(Request request);

    /** What {@code PHP_BINARY} holds: a command that stands in for {@code php}, if there is one. */
    default String binary() {
        return "";
    }

    /** What {@code php://input} reads. */
    default PhpString requestBody() {
        return PhpString.EMPTY;
    }

    /**
     * Takes the response's head, just before its first byte.
     *
     * @param statusLine what the script gave in full, as in {@code HTTP/1.1 404 Gone}, or null
     * @param headers lines such as {@code Name: value}, one byte per char
     */
    default void sendHeaders(int status, @Nullable String statusLine, List<String> headers) {}

    /** The HTTP method of the request, or empty outside a web server. */
    default String requestMethod() {
        return "";
    }

    /** Sends output on because the script asked. The engine's own flushes, as before a sleep, may be ignored; this not. */
    default void pushOutput() throws IOException {
        output().flush();
    }

    /** The body's fields and files, as a pair. Each problem goes to the consumer, which may throw. */
    default PhpArray parseForm(Request request, Consumer<String> problems) {
        problems.accept("Request does not provide a content type");
        return PhpArray.of(PhpArray.EMPTY, PhpArray.EMPTY);
    }

    /** Finds the Java classes that scripts name. */
    default ClassLoader classLoader() {
        return Sapi.class.getClassLoader();
    }
}
