package org.jumbophp.runtime.sapi.web;

import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.ext.standard.QueryParser;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Fills in {@code $_SERVER}, {@code $_GET} and their like from an HTTP request. */
final class Superglobals {
    private static final String STARTUP = "PHP Request Startup: ";
    /** The fixed keys of {@code $_SERVER}, which keep their hashes. */
    private static final Map<String, PhpString> KEYS = new ConcurrentHashMap<>();

    private final Request request;
    private final WebSapi sapi;
    private final Exchange exchange;
    private final PhpArray server = new PhpArray(32);

    private Superglobals(Request request, WebSapi sapi) {
        this.request = request;
        this.sapi = sapi;
        exchange = sapi.exchange;
    }

    static void populate(Request request, WebSapi sapi) {
        new Superglobals(request, sapi).populate();
    }

    private static void warn(String problem) {
        Errors.warning(STARTUP + problem);
    }

    /** A header that is sent twice is one list. */
    static void addHeader(PhpArray table, String key, String value) {
        Object earlier = table.get(key);
        table.put(
                key,
                PhpString.of(
                        earlier == null
                                ? value
                                : earlier
                                        + (key.equalsIgnoreCase("Cookie") || key.equals("HTTP_COOKIE") ? "; " : ", ")
                                        + value));
    }

    private void populate() {
        String order = request.core.string("variables_order");
        describeRequest();
        describeHeaders();
        PhpArray get = exchange.query() == null || !order.contains("G")
                ? PhpArray.EMPTY
                : QueryParser.parse(
                        request, PhpString.of(exchange.query()), request.core.string("arg_separator.input"));
        PhpArray cookies = order.contains("C") && server.get("HTTP_COOKIE") instanceof PhpString header
                ? cookies(header.toString())
                : PhpArray.EMPTY;
        SymbolTable globals = request.executor.globals;
        globals.variable("_GET").assign(get);
        globals.variable("_POST").assign(PhpArray.EMPTY);
        // Upload progress looks for the session's id while the form is read.
        globals.variable("_COOKIE").assign(cookies);
        boolean hasForm = exchange.method().equals("POST")
                && order.contains("P")
                && request.core.flag("enable_post_data_reading");
        PhpArray form = hasForm ? Counts.retain(sapi.readForm(request, Superglobals::warn)) : null;
        PhpArray post = hasForm ? (PhpArray) form.get(0L) : PhpArray.EMPTY;
        globals.variable("_POST").assign(post);
        globals.variable("_FILES").assign(hasForm ? form.get(1L) : PhpArray.EMPTY);
        Counts.release(form);
        globals.variable("_SERVER").assign(server);
        globals.offer("_ENV", order.contains("E") ? sapi.site.environment() : PhpArray.EMPTY);
        PhpArray merged = PhpArray.EMPTY;
        String sources = request.core.value("request_order") == null ? order : request.core.string("request_order");
        for (int i = 0; i < sources.length(); i++) {
            char source = sources.charAt(i);
            merged = merge(
                    merged, source == 'G' ? get : source == 'P' ? post : source == 'C' ? cookies : PhpArray.EMPTY);
        }
        globals.variable("_REQUEST").assign(merged);
    }

    private static PhpArray merge(PhpArray base, PhpArray added) {
        if (base.isEmpty() || added.isEmpty()) {
            return base.isEmpty() ? added : base;
        }
        PhpArray merged = base.copy();
        for (int at = added.first(); at >= 0; at = added.next(at)) {
            Object value = added.valueAt(at);
            merged.put(
                    added.keyAt(at),
                    value instanceof PhpArray inner && base.get(added.keyAt(at)) instanceof PhpArray old
                            ? merge(old, inner)
                            : value);
        }
        return merged;
    }

    private void put(String name, String value) {
        server.put(KEYS.computeIfAbsent(name, text -> PhpString.of(text).freeze()), PhpString.of(value));
    }

    private void describeRequest() {
        Route route = sapi.route;
        String script = exchange.mountPath() + route.name();
        put("DOCUMENT_ROOT", sapi.site.root());
        put("REMOTE_ADDR", addressOf(exchange.remote()));
        put("REMOTE_PORT", Integer.toString(exchange.remote().getPort()));
        put("GATEWAY_INTERFACE", "CGI/1.1");
        put("SERVER_SOFTWARE", "Jumbo");
        put("SERVER_PROTOCOL", exchange.protocol());
        put("SERVER_NAME", exchange.serverName());
        put("SERVER_ADDR", addressOf(exchange.local()));
        put("SERVER_PORT", Integer.toString(exchange.local().getPort()));
        put("REQUEST_SCHEME", exchange.isSecure() ? "https" : "http");
        if (exchange.isSecure()) {
            put("HTTPS", "on");
        }
        put("REQUEST_URI", exchange.target());
        put("REQUEST_METHOD", exchange.method());
        put("SCRIPT_NAME", script);
        put("SCRIPT_FILENAME", sapi.site.root() + route.name());
        if (!route.pathInfo().isEmpty()) {
            put("PATH_INFO", route.pathInfo());
        }
        put("PHP_SELF", script + route.pathInfo());
        if (exchange.query() != null || sapi.site.isPacked()) {
            put("QUERY_STRING", exchange.query() == null ? "" : exchange.query());
        }
        Instant now = Instant.now();
        server.put("REQUEST_TIME_FLOAT", now.getEpochSecond() + TimeUnit.NANOSECONDS.toMicros(now.getNano()) * 1e-6);
        server.put("REQUEST_TIME", now.getEpochSecond());
    }

    static String addressOf(InetSocketAddress socket) {
        String address = socket.getAddress().getHostAddress();
        return address.equals("0:0:0:0:0:0:0:1") ? "::1" : address;
    }

    private void describeHeaders() {
        for (Exchange.Header header : exchange.headers()) {
            String name = header.name().toUpperCase(Locale.ROOT);
            // An underscore could pose as a header that a proxy vouches for, and HTTP_PROXY as the environment's.
            if (name.indexOf('_') < 0 && !name.equals("PROXY")) {
                addHeader(server, "HTTP_".concat(name.replace('-', '_')), header.value());
            }
            if (name.equals("CONTENT-TYPE") || name.equals("CONTENT-LENGTH")) {
                put(name.replace('-', '_'), header.value());
            } else if (name.equals("AUTHORIZATION")) {
                describeCredentials(header.value());
            }
        }
    }

    private void describeCredentials(String header) {
        int space = header.indexOf(' ');
        String scheme = header.substring(0, Math.max(0, space));
        if (scheme.equalsIgnoreCase("Digest")) {
            put("PHP_AUTH_DIGEST", header.substring(space + 1));
        } else if (scheme.equalsIgnoreCase("Basic")) {
            try {
                String[] pair = new String(
                                Base64.getMimeDecoder().decode(header.substring(space + 1)),
                                StandardCharsets.ISO_8859_1)
                        .split(":", 2);
                if (pair.length == 2) {
                    put("PHP_AUTH_USER", pair[0]);
                    put("PHP_AUTH_PW", pair[1]);
                }
            } catch (IllegalArgumentException malformed) {
                // The script sees no credentials, and can still read the header.
            }
        }
    }

    private PhpArray cookies(String header) {
        PhpArray cookies = new PhpArray();
        long limit = request.core.number("max_input_vars");
        long count = 0;
        for (String cookie : header.split(";", -1)) {
            String[] pair = cookie.stripLeading().split("=", 2);
            if (++count > limit) {
                warn("Input variables exceeded " + limit + ". To increase the limit change max_input_vars in php.ini.");
                break;
            }
            QueryParser.register(
                    request,
                    cookies,
                    pair[0],
                    UrlEncoding.decodeRaw(PhpString.of(pair.length == 2 ? pair[1] : "")),
                    false);
        }
        return cookies;
    }
}
