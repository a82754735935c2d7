package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** One HTTP request and its response, whichever server carries them. Text holds one byte per char. */
interface Exchange {
    /** A request's header. */
    record Header(String name, String value) {}

    String method();

    /** As it was sent, still percent-encoded. */
    String path();

    /** The part of the path at which the site is mounted, or empty. */
    String mountPath();

    @Nullable
    String query();

    String protocol();

    boolean isSecure();

    List<Header> headers();

    @Nullable
    String header(String name);

    String serverName();

    InetSocketAddress local();

    InetSocketAddress remote();

    InputStream body() throws IOException;

    void setStatus(int status);

    void addHeader(String name, String value);

    /** Sends bytes of the response now, and returns when their array may be used again. */
    void write(byte[] bytes, int offset, int length, boolean last) throws IOException;

    default String target() {
        return query() == null ? path() : path() + "?" + query();
    }

    /** Answers with a status and its name. */
    default void answer(int status) throws IOException {
        byte[] text = (status + " " + HttpStatus.getMessage(status) + "\n").getBytes(StandardCharsets.ISO_8859_1);
        setStatus(status);
        addHeader("Content-Type", "text/plain");
        write(text, 0, text.length, true);
    }
}
