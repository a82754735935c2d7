package org.jumbophp.runtime.ext.mbstring;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.ResponseHeaders;

/** The response's type, for output handlers that change its charset. */
public final class ContentType {
    private static final String HEADER = "Content-Type:";

    private ContentType() {}

    /** The type that the script has set, without its parameters. */
    public static @Nullable String declared(Request request) {
        for (String line : ResponseHeaders.of(request).lines()) {
            if (line.regionMatches(true, 0, HEADER, 0, HEADER.length())) {
                return line.substring(HEADER.length()).split(";", -1)[0].trim();
            }
        }
        return null;
    }

    public static void announce(Request request, String charset) {
        String type = Objects.requireNonNullElse(declared(request), request.core.string("default_mimetype"));
        if (!ResponseHeaders.of(request).isSent()) {
            ResponseHeaders.of(request).add(HEADER + " " + type + "; charset=" + charset, true, 0);
        }
    }
}
