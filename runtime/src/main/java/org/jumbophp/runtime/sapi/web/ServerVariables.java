package org.jumbophp.runtime.sapi.web;

import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Builds {@code $_SERVER} when a script first names it, as PHP does. */
final class ServerVariables implements SymbolTable.Offer {
    /** The fixed keys of {@code $_SERVER}, which keep their hashes. */
    private static final Map<String, PhpString> KEYS = new ConcurrentHashMap<>();

    private final WebSapi sapi;
    private final Exchange exchange;
    private final Instant start = Instant.now();
    private PhpArray server = PhpArray.EMPTY;

    ServerVariables(WebSapi sapi) {
        this.sapi = sapi;
        exchange = sapi.exchange;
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

    @Override
    public PhpArray take() {
        if (server.isEmpty()) {
            server = Counts.retain(new PhpArray(32));
            describeRequest();
            describeHeaders();
        }
        return Counts.retain(server);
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
        server.put(
                "REQUEST_TIME_FLOAT", start.getEpochSecond() + TimeUnit.NANOSECONDS.toMicros(start.getNano()) * 1e-6);
        server.put("REQUEST_TIME", start.getEpochSecond());
    }

    private static String addressOf(InetSocketAddress socket) {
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
}
