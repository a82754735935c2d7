package org.jumbophp.runtime.sapi.web;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import java.util.TimeZone;
import java.util.Timer;
import java.util.TimerTask;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.DateCache;
import org.jspecify.annotations.Nullable;

/** Writes a line for each request in the combined format. Lines reach the stream in batches, a moment later. */
final class AccessLog implements RequestLog {
    private static final long FLUSH_MILLISECONDS = 200;

    private final OutputStream out;
    private final DateCache dates = new DateCache("dd/MMM/yyyy:HH:mm:ss Z", Locale.US, TimeZone.getDefault());

    AccessLog(OutputStream destination) {
        out = new BufferedOutputStream(destination, 256 * 1024);
        new Timer("jumbo-access-log", true)
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                flush();
                            }
                        },
                        FLUSH_MILLISECONDS,
                        FLUSH_MILLISECONDS);
    }

    /** Keeps what a client sent from breaking out of its field. */
    private static void quote(StringBuilder line, @Nullable String text) {
        line.append('"').append(text == null ? "-" : "");
        for (int i = 0; text != null && i < text.length(); i++) {
            char character = text.charAt(i);
            if (character < ' ' || character > '~' || character == '"' || character == '\\') {
                line.append("\\x").append(HexFormat.of().toHexDigits((byte) character));
            } else {
                line.append(character);
            }
        }
        line.append('"');
    }

    @Override
    public void log(Request request, Response response) {
        StringBuilder line = new StringBuilder(160)
                .append(Request.getRemoteAddr(request))
                .append(" - - [")
                .append(dates.format(System.currentTimeMillis()))
                .append("] ");
        quote(
                line,
                request.getMethod() + " " + request.getHttpURI().getPathQuery() + " "
                        + request.getConnectionMetaData().getProtocol());
        line.append(' ')
                .append(response.getStatus())
                .append(' ')
                .append(Response.getContentBytesWritten(response))
                .append(' ');
        quote(line, request.getHeaders().get(HttpHeader.REFERER));
        quote(line.append(' '), request.getHeaders().get(HttpHeader.USER_AGENT));
        try {
            out.write(line.append('\n').toString().getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException closed) {
            // A log that cannot be written must not stop the site.
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException closed) {
            // The same.
        }
    }
}
