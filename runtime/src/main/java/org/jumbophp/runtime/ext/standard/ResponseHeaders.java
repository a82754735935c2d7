package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/**
 * The status and headers of a request's response, which go to the SAPI before the first byte of output. A web SAPI calls
 * {@link #of} before the script runs, and {@link #finish} after it.
 */
public final class ResponseHeaders {
    private static final RequestLocal<ResponseHeaders> STATE = new RequestLocal<>() {
        @Override
        protected ResponseHeaders create(Request request) {
            return new ResponseHeaders(request);
        }
    };

    private final Request request;
    private final List<String> lines = new ArrayList<>();
    private int status;
    private @Nullable String statusLine;
    private boolean needsContentType;
    private boolean isSent;
    private @Nullable Callee callback;

    private ResponseHeaders(Request request) {
        this.request = request;
        isSent = request.output.hasStarted();
        request.output.beforeFirstByte = this::send;
        needsContentType = !request.sapi.requestMethod().isEmpty();
        status = needsContentType ? 200 : 0;
        if (request.core.flag("expose_php") && needsContentType) {
            lines.add("X-Powered-By: PHP/" + Version.PHP);
        }
    }

    public static ResponseHeaders of(Request request) {
        return STATE.get(request);
    }

    /** Sends the headers of a response that has no body. */
    public static void finish(Request request) {
        ResponseHeaders headers = STATE.peek(request);
        if (headers != null) {
            headers.send();
        }
    }

    /** The lines so far, which the caller may edit. */
    public List<String> lines() {
        return lines;
    }

    public boolean isSent() {
        return isSent;
    }

    private void send() {
        String type = request.core.string("default_mimetype");
        if (!isSent && needsContentType && status != 304 && !type.isEmpty()) {
            lines.add("Content-type: " + withCharset(type, "; "));
        }
        needsContentType = false;
        Callee due = callback;
        callback = null;
        if (due != null) {
            Counts.release(due.callOwned(Frame.top(), new Object[0]));
            due.release();
        }
        if (!isSent) {
            isSent = true;
            request.sapi.sendHeaders(status, statusLine, lines);
        }
    }

    private String withCharset(String type, String separator) {
        String charset = request.core.string("default_charset");
        return type.startsWith("text/") && !type.contains("charset=") && !charset.isEmpty()
                ? type + separator + "charset=" + charset
                : type;
    }

    private String origin() {
        return "(output started at " + request.output.startFile() + ":" + request.output.startLine() + ")";
    }

    private boolean isOpen() {
        if (isSent) {
            Errors.warning("Cannot modify header information - headers already sent by " + origin());
        }
        return !isSent;
    }

    private void setStatus(int code) {
        statusLine = code == status ? statusLine : null;
        status = code;
    }

    /** Adds a line as {@code header} does. False, after a warning, when it is refused. */
    public boolean add(String header, boolean replace, int code) {
        if (!isOpen() || header.isEmpty()) {
            return false;
        }
        String line = header.stripTrailing();
        if (line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0 || line.indexOf(0) >= 0) {
            Errors.warning(
                    line.indexOf(0) >= 0
                            ? "Header may not contain NUL bytes"
                            : "Header may not contain more than a single header, new line detected");
            return false;
        } else if (line.regionMatches(true, 0, "HTTP/", 0, 5)) {
            int space = line.indexOf(' ');
            status = code != 0 ? code : space < 0 ? 200 : (int) Convert.toLong(PhpString.of(line.substring(space)));
            statusLine = line;
            return true;
        }
        int colon = line.indexOf(':');
        String name = colon < 0 ? "" : line.substring(0, colon);
        if (name.equalsIgnoreCase("Content-Type")) {
            String type = line.substring(colon + 1).stripLeading();
            line = withCharset(type, ";").equals(type) ? line : "Content-type: " + withCharset(type, ";");
            needsContentType = false;
        } else if (name.equalsIgnoreCase("Location") && (status < 300 || status > 399) && status != 201) {
            setStatus(302);
        } else if (name.equalsIgnoreCase("WWW-Authenticate")) {
            setStatus(401);
        }
        if (code != 0) {
            setStatus(code);
        }
        if (replace && colon >= 0) {
            remove(name);
        }
        lines.add(line);
        return true;
    }

    private void remove(String name) {
        lines.removeIf(line -> line.regionMatches(true, 0, name + ":", 0, name.length() + 1));
    }

    @Builtin("header")
    static void header(
            Request request, String header, @Default("true") boolean replace, @Default("0") long responseCode) {
        of(request).add(header, replace, (int) responseCode);
    }

    @Builtin("header_remove")
    static void removeHeader(Request request, @Default("null") @Nullable String name) {
        ResponseHeaders headers = of(request);
        if (!headers.isOpen()) {
            return;
        }
        if (name == null) {
            headers.lines.clear();
        } else if (name.indexOf(':') >= 0) {
            Errors.warning("Header to delete may not contain colon.");
        } else {
            headers.needsContentType &= !name.equalsIgnoreCase("Content-Type");
            headers.remove(name.stripTrailing());
        }
    }

    @Builtin("headers_list")
    static PhpArray list(Request request) {
        PhpArray result = new PhpArray();
        // The command line keeps none.
        for (String line : request.sapi.name().equals("cli") ? List.<String>of() : of(request).lines) {
            result.append(PhpString.of(line));
        }
        return result;
    }

    @Builtin("headers_sent")
    static boolean wereSent(
            Request request, @Default("null") @Nullable Reference filename, @Default("null") @Nullable Reference line) {
        boolean sent = of(request).isSent;
        if (filename != null) {
            filename.set(PhpString.of(sent ? request.output.startFile() : ""));
        }
        if (line != null) {
            line.set(sent ? request.output.startLine() : 0L);
        }
        return sent;
    }

    @Builtin(value = "http_response_code", returns = "int|bool")
    static Object responseCode(Request request, @Default("0") long responseCode) {
        ResponseHeaders headers = of(request);
        long old = headers.status;
        if (responseCode != 0 && headers.isSent) {
            Errors.builtinWarning("Cannot set response code - headers already sent " + headers.origin());
            return false;
        } else if (responseCode != 0) {
            if (headers.statusLine != null) {
                Errors.builtinWarning("Calling http_response_code() after header('HTTP/...') has no effect");
            }
            headers.status = (int) responseCode;
        }
        return old != 0 ? (Object) old : (Object) (responseCode != 0);
    }

    @Builtin("header_register_callback")
    static boolean registerCallback(Request request, Callee callback) {
        ResponseHeaders headers = of(request);
        Callee old = headers.callback;
        headers.callback = headers.isSent ? null : callback.retain();
        if (old != null) {
            old.release();
        }
        return true;
    }
}
