package org.jumbophp.runtime.ext.session;

import java.time.Instant;
import java.util.List;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.Cookies;
import org.jumbophp.runtime.ext.standard.ResponseHeaders;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.value.PhpString;

/** The cookie and the cache headers that a session sends. */
final class SessionHeaders {
    private static final String LONG_AGO = "Expires: Thu, 19 Nov 1981 08:52:00 GMT";

    private SessionHeaders() {}

    static boolean areSent(Request request) {
        return ResponseHeaders.of(request).isSent();
    }

    static void warnSent(Request request, String problem) {
        Errors.builtinWarning(problem + " after headers have already been sent (sent from " + request.output.startFile()
                + " on line " + request.output.startLine() + ")");
    }

    static void sendCookie(Request request, String id) {
        CoreGlobals settings = request.core;
        if (areSent(request)) {
            warnSent(request, "Session cookies cannot be sent");
            return;
        }
        String start = "Set-Cookie: " + settings.string("session.name") + "=";
        StringBuilder cookie = new StringBuilder(start).append(UrlEncoding.encodeForm(PhpString.of(id)));
        long lifetime = settings.number("session.cookie_lifetime");
        if (lifetime > 0) {
            cookie.append("; expires=")
                    .append(Cookies.httpDate(Instant.now().getEpochSecond() + lifetime))
                    .append("; Max-Age=")
                    .append(lifetime);
        }
        addText(cookie, "path", settings.string("session.cookie_path"));
        addText(cookie, "domain", settings.string("session.cookie_domain"));
        cookie.append(settings.flag("session.cookie_secure") ? "; secure" : "");
        cookie.append(settings.flag("session.cookie_partitioned") ? "; Partitioned" : "");
        cookie.append(settings.flag("session.cookie_httponly") ? "; HttpOnly" : "");
        addText(cookie, "SameSite", settings.string("session.cookie_samesite"));
        ResponseHeaders headers = ResponseHeaders.of(request);
        headers.lines().removeIf(line -> line.startsWith(start));
        headers.add(cookie.toString(), false, 0);
    }

    private static void addText(StringBuilder cookie, String attribute, String value) {
        if (!value.isEmpty()) {
            cookie.append("; ").append(attribute).append('=').append(value);
        }
    }

    /** False when it is too late. */
    static boolean limitCaching(Request request) {
        String limiter = Names.lower(request.core.string("session.cache_limiter"));
        if (!limiter.isEmpty() && areSent(request)) {
            warnSent(request, "Session cache limiter cannot be sent");
            return false;
        }
        long seconds = request.core.number("session.cache_expire") * 60;
        List<String> lines =
                switch (limiter) {
                    case "nocache" ->
                        List.of(LONG_AGO, "Cache-Control: no-store, no-cache, must-revalidate", "Pragma: no-cache");
                    case "public" ->
                        List.of(
                                "Expires: " + Cookies.httpDate(Instant.now().getEpochSecond() + seconds),
                                "Cache-Control: public, max-age=" + seconds);
                    case "private" -> List.of(LONG_AGO, "Cache-Control: private, max-age=" + seconds);
                    case "private_no_expire" -> List.of("Cache-Control: private, max-age=" + seconds);
                    default -> List.of();
                };
        for (String line : lines) {
            ResponseHeaders.of(request).add(line, true, 0);
        }
        return true;
    }
}
