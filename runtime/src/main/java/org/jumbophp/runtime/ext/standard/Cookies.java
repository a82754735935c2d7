package org.jumbophp.runtime.ext.standard;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Writes Set-Cookie headers. */
public final class Cookies {
    private static final String FORBIDDEN = "\",\", \";\", \" \", \"\\t\", \"\\r\", \"\\n\", \"\\013\", or \"\\014\"";
    private static final long YEAR_10000 = 253_402_300_800L;

    private long expires;
    private String path;
    private String domain;
    private boolean secure;
    private boolean httpOnly;
    private String sameSite = "";
    private boolean partitioned;

    private Cookies(String path, String domain, boolean secure, boolean httpOnly) {
        this.path = path;
        this.domain = domain;
        this.secure = secure;
        this.httpOnly = httpOnly;
    }

    @Builtin("setcookie")
    static boolean set(
            Frame frame,
            String name,
            @Default("\"\"") PhpString value,
            @Type("array|int") @Default("0") Object expiresOrOptions,
            @Default("\"\"") String path,
            @Default("\"\"") String domain,
            @Default("false") boolean secure,
            @Default("false") @Named("httponly") boolean httpOnly) {
        return setRaw(frame, name, UrlEncoding.encodeRaw(value), expiresOrOptions, path, domain, secure, httpOnly);
    }

    @Builtin("setrawcookie")
    static boolean setRaw(
            Frame frame,
            String name,
            @Default("\"\"") PhpString value,
            @Type("array|int") @Default("0") Object expiresOrOptions,
            @Default("\"\"") String path,
            @Default("\"\"") String domain,
            @Default("false") boolean secure,
            @Default("false") @Named("httponly") boolean httpOnly) {
        Cookies cookie = new Cookies(path, domain, secure, httpOnly);
        if (!(expiresOrOptions instanceof PhpArray options)) {
            cookie.expires = (Long) expiresOrOptions;
        } else if (frame.argumentCount() == 3) {
            cookie.read(options);
        } else {
            throw Errors.exception(
                    "ArgumentCountError",
                    Errors.activeFunction()
                            + "(): Expects exactly 3 arguments when argument #3 ($expires_or_options) is an array");
        }
        if (name.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        } else if (isUnsafe(name) || name.indexOf('=') >= 0) {
            throw Errors.argumentError(1, "cannot contain \"=\", " + FORBIDDEN);
        } else if (isUnsafe(value.toString())) {
            throw Errors.argumentError(2, "cannot contain " + FORBIDDEN);
        }
        return ResponseHeaders.of(frame.request).add("Set-Cookie: " + name + "=" + cookie.describe(value), false, 0);
    }

    /** A time as HTTP's headers spell it. */
    public static String httpDate(long seconds) {
        return DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
                .format(Instant.ofEpochSecond(seconds).atOffset(ZoneOffset.UTC));
    }

    private static boolean isUnsafe(String text) {
        return text.chars().anyMatch(value -> value == ',' || value == ';' || Ascii.isSpace(value));
    }

    private static PhpException refuse(String problem) {
        return Errors.valueError(Errors.activeFunction() + "(): " + problem);
    }

    private void read(PhpArray options) {
        for (int at = options.first(); at >= 0; at = options.next(at)) {
            Object value = options.valueAt(at);
            if (options.nameAt(at) == null) {
                throw refuse("option array cannot have numeric keys");
            }
            switch (Names.lower(options.nameAt(at).toString())) {
                case "expires" -> expires = Convert.toLong(value);
                case "path" -> path = Convert.toName(value);
                case "domain" -> domain = Convert.toName(value);
                case "secure" -> secure = Convert.toBool(value);
                case "httponly" -> httpOnly = Convert.toBool(value);
                case "samesite" -> sameSite = Convert.toName(value);
                case "partitioned" -> partitioned = Convert.toBool(value);
                default -> throw refuse("option \"" + options.nameAt(at) + "\" is invalid");
            }
        }
    }

    private String describe(PhpString value) {
        if (isUnsafe(path) || isUnsafe(domain)) {
            throw refuse("\"" + (isUnsafe(path) ? "path" : "domain") + "\" option cannot contain " + FORBIDDEN);
        } else if (expires >= YEAR_10000) {
            throw refuse("\"expires\" option cannot have a year greater than 9999");
        } else if (partitioned && !secure) {
            throw refuse("\"partitioned\" option cannot be used without \"secure\" option");
        }
        StringBuilder text = new StringBuilder(value.isEmpty() ? "deleted" : value.toString());
        long end = value.isEmpty() ? 1 : expires;
        if (end > 0) {
            text.append("; expires=")
                    .append(httpDate(end))
                    .append("; Max-Age=")
                    .append(Math.max(0, end - Instant.now().getEpochSecond()));
        }
        return text
                + (path.isEmpty() ? "" : "; path=" + path)
                + (domain.isEmpty() ? "" : "; domain=" + domain)
                + (secure ? "; secure" : "")
                + (httpOnly ? "; HttpOnly" : "")
                + (sameSite.isEmpty() ? "" : "; SameSite=" + sameSite)
                + (partitioned ? "; Partitioned" : "");
    }
}
