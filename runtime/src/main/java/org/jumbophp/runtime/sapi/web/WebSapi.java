package org.jumbophp.runtime.sapi.web;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Sapi;
import org.jumbophp.runtime.ext.standard.QueryParser;
import org.jumbophp.runtime.ext.standard.ResponseHeaders;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.sapi.cli.PhpBinary;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** An HTTP exchange as a request sees it. */
final class WebSapi implements Sapi {
    private static final String URL_ENCODED = "application/x-www-form-urlencoded";
    private static final String MULTIPART = "multipart/form-data";

    final Site site;
    final Exchange exchange;
    final Route route;
    final ResponseStream response;

    private @Nullable PhpString body;
    private boolean hasHead;
    private boolean declined;

    WebSapi(Site site, Exchange exchange, Route route) {
        this.site = site;
        this.exchange = exchange;
        this.route = route;
        response = new ResponseStream(exchange);
    }

    @Override
    public String name() {
        return site.isPacked() ? "jumbo" : "cli-server";
    }

    @Override
    public OutputStream output() {
        return response;
    }

    @Override
    public void pushOutput() throws IOException {
        ResponseHeaders.finish(Request.current());
        response.push();
    }

    @Override
    public OutputStream errorOutput() {
        return site.terminal().errors();
    }

    @Override
    public InputStream input() {
        return InputStream.nullInputStream();
    }

    @Override
    public Map<String, String> environment() {
        return site.terminal().environment();
    }

    @Override
    public String workingDirectory() {
        return site.root() + route.name().substring(0, Math.max(0, route.name().lastIndexOf('/')));
    }

    @Override
    public String binary() {
        return PhpBinary.path();
    }

    @Override
    public String requestMethod() {
        return exchange.method();
    }

    @Override
    public void populate(Request request) {
        ResponseHeaders.of(request);
        request.executor.completions.add(() -> ResponseHeaders.finish(request));
        ServerFunction.declareAll(request);
        Superglobals.populate(request, this);
        if (body != null) {
            // The time that an upload took is not the script's.
            request.core.limitTime(request, request.core.number("max_execution_time"));
        }
    }

    @Override
    public PhpString requestBody() {
        if (body == null) {
            readBody(Long.MAX_VALUE);
        }
        return body;
    }

    @Override
    public PhpArray parseForm(Request request, Consumer<String> problems) {
        String type = exchange.header("Content-Type");
        if (type == null) {
            return Sapi.super.parseForm(request, problems);
        } else if (!isOfType(URL_ENCODED) && !isOfType(MULTIPART)) {
            problems.accept("Content-Type \"" + type + "\" is not supported");
        }
        return readForm(request, problems);
    }

    private boolean isOfType(String wanted) {
        String type = exchange.header("Content-Type");
        return type != null && type.regionMatches(true, 0, wanted, 0, wanted.length());
    }

    /** Reads the body within {@code post_max_size}. A body that is no form has no fields. */
    PhpArray readForm(Request request, Consumer<String> problems) {
        long limit = request.core.number("post_max_size") > 0 ? request.core.number("post_max_size") : Long.MAX_VALUE;
        long declared =
                Convert.toLong(PhpString.of(Objects.requireNonNullElse(exchange.header("Content-Length"), "0")));
        PhpArray fields = new PhpArray();
        PhpArray files = new PhpArray();
        boolean fits = true;
        if (declared > limit) {
            body = PhpString.EMPTY;
            problems.accept("POST Content-Length of " + declared + " bytes exceeds the limit of " + limit + " bytes");
        } else if (isOfType(MULTIPART) && body == null) {
            body = PhpString.EMPTY;
            try {
                fits = new MultipartForm(request, fields, files, declared)
                        .read(exchange.header("Content-Type"), timedBody(), limit, problems);
            } catch (IOException broken) {
                throw abandon();
            }
        } else {
            fits = body != null || readBody(limit);
            fields = isOfType(URL_ENCODED) ? QueryParser.parse(request, body, "&") : fields;
        }
        if (!fits) {
            problems.accept("Actual POST length does not match Content-Length, and exceeds " + limit + " bytes");
        }
        return fits ? PhpArray.of(fields, files) : PhpArray.of(PhpArray.EMPTY, PhpArray.EMPTY);
    }

    /** False, leaving the body empty, when it is longer than the limit. One that is cut short ends the request. */
    private boolean readBody(long limit) {
        body = PhpString.EMPTY;
        ByteBuilder whole = new ByteBuilder();
        byte[] buffer = new byte[8192];
        try {
            InputStream in = timedBody();
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                if (whole.append(buffer, 0, count).length() > limit) {
                    whole.clear();
                    return false;
                }
            }
        } catch (IOException broken) {
            throw abandon();
        }
        body = whole.finish();
        return true;
    }

    /** Leaves the response to the server, if the script has not begun one. */
    void decline() {
        declined = !hasHead;
        hasHead = true;
    }

    boolean isDeclined() {
        return declined;
    }

    /** The body, which fails once {@code max_input_time} is over, so that a trickle cannot hold a worker for ever. */
    private InputStream timedBody() throws IOException {
        long seconds = Request.current().core.number("max_input_time");
        long start = System.nanoTime();
        return new FilterInputStream(exchange.body()) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (seconds > 0 && TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) >= seconds) {
                    throw new InterruptedIOException();
                }
                return super.read(target, offset, length);
            }
        };
    }

    /** A script must not act on half of what was sent. */
    private Exit abandon() {
        sendHeaders(HttpStatus.BAD_REQUEST_400, null, List.of());
        return new Exit(false);
    }

    @Override
    public void sendHeaders(int status, @Nullable String statusLine, List<String> headers) {
        if (hasHead) {
            return;
        }
        hasHead = true;
        Request request = Request.current();
        int code = status == HttpStatus.OK_200 && request.objects.hasFailed && !request.core.flag("display_errors")
                ? HttpStatus.INTERNAL_SERVER_ERROR_500
                : status;
        long contentLength = -1;
        for (String line : headers) {
            int colon = line.indexOf(':');
            String name = line.substring(0, Math.max(0, colon)).strip();
            String value = line.substring(colon + 1).strip();
            if (name.equalsIgnoreCase("Status")) {
                code = (int) Convert.toLong(PhpString.of(value));
            } else if (name.equalsIgnoreCase("Content-Length")) {
                contentLength = Math.max(0, Convert.toLong(PhpString.of(value)));
            } else if (!name.isEmpty()) {
                exchange.addHeader(name, value);
            }
        }
        if (contentLength >= 0) {
            response.announce(contentLength);
        }
        exchange.setStatus(code >= HttpStatus.OK_200 && code <= 999 ? code : HttpStatus.INTERNAL_SERVER_ERROR_500);
    }
}
