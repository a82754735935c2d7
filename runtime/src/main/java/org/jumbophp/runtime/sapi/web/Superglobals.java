package org.jumbophp.runtime.sapi.web;

import java.util.StringJoiner;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.ext.standard.QueryParser;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Fills in {@code $_GET}, {@code $_POST} and their like from an HTTP request. */
final class Superglobals {
    private static final String STARTUP = "PHP Request Startup: ";

    private final Request request;
    private final WebSapi sapi;
    private final Exchange exchange;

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

    private void populate() {
        String order = request.core.string("variables_order");
        PhpArray get = exchange.query() == null || !order.contains("G")
                ? PhpArray.EMPTY
                : QueryParser.parse(
                        request, PhpString.of(exchange.query()), request.core.string("arg_separator.input"));
        PhpArray cookies = order.contains("C") && exchange.header("Cookie") != null ? cookies() : PhpArray.EMPTY;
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
        globals.offer("_SERVER", new ServerVariables(sapi));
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

    private PhpArray cookies() {
        StringJoiner header = new StringJoiner(";");
        for (Exchange.Header sent : exchange.headers()) {
            if (sent.name().equalsIgnoreCase("Cookie")) {
                header.add(sent.value());
            }
        }
        PhpArray cookies = new PhpArray();
        long limit = request.core.number("max_input_vars");
        long count = 0;
        for (String cookie : header.toString().split(";", -1)) {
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
