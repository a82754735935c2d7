package org.jumbophp.runtime.ext.standard.net;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.ext.standard.stream.Wrappers;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code http://} and {@code https://}, and the functions that show a response's headers. */
public final class HttpWrapper extends StreamWrapper {
    public static final HttpWrapper INSTANCE = new HttpWrapper();

    private HttpWrapper() {
        super("http", true);
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        if (opening.mode.matches(".*[awx+].*")) {
            throw failure("HTTP wrapper does not support writeable connections");
        }
        return new HttpExchange(opening.context, false).fetch(opening.path, opening.mode);
    }

    @Builtin(value = "get_headers", returns = "array|false")
    static @Nullable PhpArray headers(
            @NoNulBytes String url,
            @Default("false") boolean associative,
            @Default("null") @Nullable StreamContext context) {
        Wrappers.Target target = Wrappers.locate(url, Opening.REPORT_ERRORS);
        if (target == null || !target.wrapper().equals(INSTANCE)) {
            Errors.builtinWarning("This function may only be used against URLs");
            return null;
        }
        HttpExchange exchange = new HttpExchange(StreamContext.orDefault(context), true);
        try {
            exchange.fetch(url, "r");
        } catch (OsException failure) {
            Streams.warn(url, "Failed to open stream: " + failure.getMessage());
            return null;
        }
        PhpArray headers = new PhpArray();
        for (String line : exchange.responseLines) {
            int colon = associative ? line.indexOf(':') : -1;
            if (colon < 0) {
                headers.append(PhpString.of(line));
                continue;
            }
            PhpString name = PhpString.of(line.substring(0, colon));
            PhpString value = PhpString.of(line.substring(colon + 1).stripLeading());
            if (headers.get(name) instanceof PhpArray values) {
                values.append(value);
            } else {
                headers.put(name, headers.get(name) == null ? value : PhpArray.of(headers.get(name), value));
            }
        }
        return headers;
    }

    @Builtin("http_get_last_response_headers")
    static @Nullable PhpArray lastHeaders() {
        List<String> lines = FileGlobals.get().lastResponseHeaders;
        return lines == null ? null : DirectoryFunctions.toList(lines);
    }

    @Builtin("http_clear_last_response_headers")
    static void clearLastHeaders() {
        FileGlobals.get().lastResponseHeaders = null;
    }
}
