package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Splits a URL as leniently as {@code parse_url} does. */
public final class UrlParts {
    @Constant
    static final int PHP_URL_SCHEME = 0;

    @Constant
    static final int PHP_URL_HOST = 1;

    @Constant
    static final int PHP_URL_PORT = 2;

    @Constant
    static final int PHP_URL_USER = 3;

    @Constant
    static final int PHP_URL_PASS = 4;

    @Constant
    static final int PHP_URL_PATH = 5;

    @Constant
    static final int PHP_URL_QUERY = 6;

    @Constant
    static final int PHP_URL_FRAGMENT = 7;

    private static final PhpString[] KEYS = {
        PhpString.of("scheme"),
        PhpString.of("host"),
        PhpString.of("port"),
        PhpString.of("user"),
        PhpString.of("pass"),
        PhpString.of("path"),
        PhpString.of("query"),
        PhpString.of("fragment")
    };

    private final PhpString url;
    private final int end;
    private final @Nullable Object[] parts = new Object[KEYS.length];

    private UrlParts(PhpString url) {
        this.url = url;
        end = url.length();
    }

    @Builtin(value = "parse_url", returns = "array|string|int|false|null")
    static @Nullable Object parse(PhpString url, @Default("-1") long component) {
        UrlParts parsed = new UrlParts(url);
        if (!parsed.readAll()) {
            return false;
        } else if (component >= KEYS.length) {
            throw Errors.argumentError(2, "must be a valid URL component identifier, " + component + " given");
        }
        return component >= 0 ? parsed.parts[(int) component] : parsed.toArray();
    }

    /** The parts under the keys that {@code parse_url} gives them, or null for a URL that it refuses. */
    public static @Nullable PhpArray of(PhpString url) {
        UrlParts parsed = new UrlParts(url);
        return parsed.readAll() ? parsed.toArray() : null;
    }

    private PhpArray toArray() {
        PhpArray result = new PhpArray();
        for (int i = 0; i < KEYS.length; i++) {
            if (parts[i] != null) {
                result.addAbsent(KEYS[i], parts[i]);
            }
        }
        return result;
    }

    private void take(int part, int from, int to) {
        byte[] bytes = Arrays.copyOfRange(url.bytes(), from, to);
        for (int i = 0; i < bytes.length; i++) {
            if ((bytes[i] & 0xFF) < ' ' || bytes[i] == 0x7F) {
                bytes[i] = '_';
            }
        }
        parts[part] = PhpString.wrap(bytes);
    }

    private int find(char wanted, int from, int to) {
        int found = url.indexOf(wanted, from);
        return found < 0 || found > to ? to : found;
    }

    private int findLast(char wanted, int from, int to) {
        int at = to - 1;
        while (at >= from && url.byteAt(at) != wanted) {
            at--;
        }
        return at < from ? -1 : at;
    }

    private boolean hasSlashesAt(int at) {
        return Ascii.at(url, at) == '/' && Ascii.at(url, at + 1) == '/';
    }

    private boolean readAll() {
        int colon = url.indexOf(':', 0);
        if (colon <= 0) {
            return colon == 0 ? readLeadingPort(0) : readRelative();
        }
        for (int at = 0; at < colon; at++) {
            int value = url.byteAt(at);
            if (!Ascii.isAlphanumeric(value) && value != '+' && value != '.' && value != '-') {
                return colon + 1 < end && colon < find('?', 0, find('#', 0, end))
                        ? readLeadingPort(colon)
                        : readRelative();
            }
        }
        int digitsEnd = skipDigits(colon + 1);
        if (digitsEnd > colon + 1 && digitsEnd - colon < 7 && endsPort(digitsEnd)) {
            return readLeadingPort(colon);
        }
        take(PHP_URL_SCHEME, 0, colon);
        if (!hasSlashesAt(colon + 1)) {
            return colon + 1 == end || readPath(colon + 1);
        } else if (Ascii.at(url, colon + 3) == '/'
                && parts[PHP_URL_SCHEME].toString().equalsIgnoreCase("file")) {
            return readPath(colon + (Ascii.at(url, colon + 5) == ':' ? 4 : 3));
        }
        return readAuthority(colon + 3);
    }

    private int skipDigits(int from) {
        int at = from;
        while (Ascii.isDigit(Ascii.at(url, at))) {
            at++;
        }
        return at;
    }

    private boolean endsPort(int at) {
        return at == end || url.byteAt(at) == '/';
    }

    private boolean readRelative() {
        return hasSlashesAt(0) ? readAuthority(2) : readPath(0);
    }

    /** The first colon ends no scheme, and may start a port. */
    private boolean readLeadingPort(int colon) {
        int digitsEnd = skipDigits(colon + 1);
        if (digitsEnd > colon + 1 && digitsEnd - colon < 7 && endsPort(digitsEnd)) {
            return readPort(colon + 1, digitsEnd) && readAuthority(hasSlashesAt(0) ? 2 : 0);
        }
        return colon + 1 < end && readRelative();
    }

    private boolean readPort(int from, int to) {
        int at = from;
        while (at < to && Ascii.isSpace(url.byteAt(at))) {
            at++;
        }
        boolean negative = Ascii.at(url, at) == '-';
        at += negative || Ascii.at(url, at) == '+' ? 1 : 0;
        int digitsEnd = Math.min(skipDigits(at), to);
        if (to - from > 5 || digitsEnd <= at) {
            return false;
        }
        long port = Long.parseLong(url.substring(at, digitsEnd).toString());
        parts[PHP_URL_PORT] = port;
        return port <= (negative ? 0 : 0xFFFF);
    }

    private boolean readAuthority(int from) {
        int to = find('/', from, find('?', from, find('#', from, end)));
        int atSign = findLast('@', from, to);
        int host = atSign < 0 ? from : atSign + 1;
        if (atSign >= 0) {
            int colon = find(':', from, atSign);
            take(PHP_URL_USER, from, colon);
            if (colon < atSign) {
                take(PHP_URL_PASS, colon + 1, atSign);
            }
        }
        boolean isBracketed = Ascii.at(url, host) == '[' && url.byteAt(to - 1) == ']';
        int colon = isBracketed ? -1 : findLast(':', host, to);
        int hostEnd = colon < 0 ? to : colon;
        if (hostEnd == host || (parts[PHP_URL_PORT] == null && hostEnd + 1 < to && !readPort(colon + 1, to))) {
            return false;
        }
        take(PHP_URL_HOST, host, hostEnd);
        return to == end || readPath(to);
    }

    private boolean readPath(int from) {
        int hash = find('#', from, end);
        int question = find('?', from, hash);
        if (hash < end) {
            take(PHP_URL_FRAGMENT, hash + 1, end);
        }
        if (question < hash) {
            take(PHP_URL_QUERY, question + 1, hash);
        }
        if (from < question || from == end) {
            take(PHP_URL_PATH, from, question);
        }
        return true;
    }
}
