package org.jumbophp.runtime.ext.standard.net;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.ext.standard.filter.Dechunker;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamConstants;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** One request of the http wrapper, with the redirects that follow from it. */
final class HttpExchange {
    private static final Pattern URL =
            Pattern.compile("(?is)(https?)://(?:([^/?#]*)@)?(\\[[^]]*]|[^/?#:]+)(?::(\\d{0,5}))?([/?][^#]*)?(?:#.*)?");
    private static final int MAX_HEADER_LINE = 1 << 20;

    /** The header lines of every response so far. */
    final List<String> responseLines = new ArrayList<>();

    private final @Nullable StreamContext context;
    private final boolean onlyHeaders;
    private final List<String> headers = new ArrayList<>();
    private String method;
    private String content;
    private String location = "";
    private boolean chunked;
    private long size;

    HttpExchange(@Nullable StreamContext context, boolean onlyHeaders) {
        this.context = context;
        this.onlyHeaders = onlyHeaders;
        method = text("method", "GET");
        content = text("content", "");
        PhpArray given =
                option("header") instanceof PhpArray lines ? lines : PhpArray.of(PhpString.of(text("header", "")));
        for (int at = given.first(); at >= 0; at = given.next(at)) {
            if (given.valueAt(at) instanceof PhpString lines) {
                headers.addAll(lines.toString().strip().lines().toList());
            }
        }
    }

    private @Nullable Object option(String name) {
        return context == null ? null : context.option("http", name);
    }

    private String text(String name, String otherwise) {
        return option(name) instanceof PhpString text && !text.isEmpty() ? text.toString() : otherwise;
    }

    private void announce(long event, @Nullable String message, long code) {
        if (context != null) {
            context.announce(event, message, code, 0, size);
        }
    }

    Stream fetch(String firstUrl, String mode) throws OsException {
        FileGlobals.get().lastResponseHeaders = null;
        try {
            return follow(firstUrl, mode);
        } finally {
            Frame caller = Frame.topUserFrame();
            if (!responseLines.isEmpty()) {
                FileGlobals.get().lastResponseHeaders = responseLines;
                if (caller != null && caller.symbols != null) {
                    caller.symbols.variable("http_response_header").assign(DirectoryFunctions.toList(responseLines));
                }
            }
        }
    }

    private Stream follow(String firstUrl, String mode) throws OsException {
        Matcher url = parse(firstUrl);
        boolean tolerant = onlyHeaders || Convert.toBool(option("ignore_errors"));
        for (long left = option("max_redirects") == null ? 20 : Convert.toLong(option("max_redirects"));
                left > 0;
                left--) {
            SocketStream stream = connect(url);
            announce(StreamConstants.STREAM_NOTIFY_CONNECT, null, 0);
            stream.write(PhpString.of(request(url)));
            String statusLine = readHead(stream);
            long code = codeOf(statusLine);
            boolean follows = option("follow_location") != null
                    ? Convert.toBool(option("follow_location"))
                    : (code >= 300 && code < 304) || code == 307 || code == 308;
            boolean succeeded = (code >= 200 && code < 400) || code == 101;
            if (!succeeded) {
                announce(
                        code == 403 ? StreamConstants.STREAM_NOTIFY_AUTH_RESULT : StreamConstants.STREAM_NOTIFY_FAILURE,
                        statusLine,
                        code);
            }
            if (location.isEmpty() || !follows || (tolerant && left == 1)) {
                if (!succeeded && !tolerant) {
                    throw StreamWrapper.failure("HTTP request failed! " + statusLine);
                }
                return body(stream, mode);
            }
            announce(StreamConstants.STREAM_NOTIFY_REDIRECTED, location, 0);
            stream.close();
            url = redirect(url, code);
        }
        throw StreamWrapper.failure("Redirection limit reached, aborting");
    }

    private static Matcher parse(String url) throws OsException {
        Matcher parts = URL.matcher(url.replaceAll("[\\x00-\\x1f\\x7f]", "_"));
        if (!parts.matches()) {
            throw StreamWrapper.failure("operation failed");
        }
        return parts;
    }

    private static boolean isSecure(Matcher url) {
        return url.group(1).length() == "https".length();
    }

    private static String endpoint(Matcher url) {
        return url.group(3) + ":"
                + (url.group(4) != null && !url.group(4).isEmpty() ? url.group(4) : isSecure(url) ? "443" : "80");
    }

    private static String authority(Matcher url) {
        return endpoint(url).replaceFirst(isSecure(url) ? ":443$" : ":80$", "");
    }

    private static String target(Matcher url) {
        return url.group(5) == null ? "/" : url.group(5).startsWith("?") ? "/" + url.group(5) : url.group(5);
    }

    private Matcher redirect(Matcher from, long code) throws OsException {
        String origin = from.group(1) + "://" + authority(from);
        String directory = target(from).replaceFirst("[^/?]*(\\?.*)?$", "");
        Matcher to = parse(
                location.matches("(?s)[a-zA-Z]+://.*")
                        ? location
                        : location.startsWith("//")
                                ? from.group(1) + ":" + location
                                : origin + (location.startsWith("/") ? "" : directory) + location);
        if (code != 307 && code != 308) {
            method = method.equals("HEAD") ? method : "GET";
            content = "";
            headers.removeIf(line -> line.matches("(?i)content-(length|type):.*"));
        }
        if (!endpoint(to).equals(endpoint(from))) {
            headers.removeIf(line -> line.matches("(?i)(authorization|cookie|host):.*"));
        }
        return to;
    }

    private SocketStream connect(Matcher url) throws OsException {
        Double timeout = option("timeout") == null ? null : Convert.toDouble(option("timeout"));
        long milliseconds = SocketFunctions.milliseconds(timeout);
        String proxy = text("proxy", "");
        SocketStream stream;
        try {
            stream = new Transport(
                            proxy.isEmpty() ? (isSecure(url) ? "ssl://" : "tcp://") + endpoint(url) : proxy, context)
                    .connect(milliseconds, true);
        } catch (OsException failure) {
            throw failure.getMessage().isEmpty() ? StreamWrapper.failure("operation failed") : failure;
        }
        stream.setTimeout(Math.floorDiv(milliseconds, 1000), milliseconds % 1000 * 1000);
        if (!proxy.isEmpty() && isSecure(url)) {
            StringBuilder tunnel = new StringBuilder("CONNECT " + endpoint(url) + " HTTP/1.0\r\n");
            headers.stream()
                    .filter(HttpExchange::isForProxy)
                    .forEach(line -> tunnel.append(line).append("\r\n"));
            stream.write(PhpString.of(tunnel + "\r\n"));
            PhpString line;
            do {
                line = stream.readLine(MAX_HEADER_LINE);
            } while (line != null && !line.toString().isBlank());
            stream.host = Addresses.host(endpoint(url));
            if (!TlsSession.start(stream, SocketConstants.STREAM_CRYPTO_METHOD_TLS_CLIENT)) {
                throw StreamWrapper.failure("Cannot connect to HTTPS server through proxy");
            }
        }
        return stream;
    }

    private static boolean isForProxy(String line) {
        return Names.lower(line).startsWith("proxy-authorization:");
    }

    private String request(Matcher url) {
        CoreGlobals settings = Request.current().core;
        String version =
                option("protocol_version") == null || Convert.toDouble(option("protocol_version")) > 1 ? "1.1" : "1.0";
        List<String> lines = new ArrayList<>(List.of(method + " "
                + (Convert.toBool(option("request_fulluri")) ? url.group() : target(url)) + " HTTP/" + version));
        if (url.group(2) != null) {
            String login = url.group(2).contains(":") ? url.group(2) : url.group(2) + ":";
            offer(
                    lines,
                    "Authorization",
                    "Basic "
                            + BinaryText.toBase64(PhpString.of(URLDecoder.decode(
                                    login.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.ISO_8859_1))));
        }
        offer(lines, "From", settings.string("from"));
        offer(lines, "Host", authority(url));
        offer(lines, "Connection", "close");
        offer(lines, "User-Agent", text("user_agent", settings.string("user_agent")));
        if (!content.isEmpty() || List.of("POST", "PUT", "PATCH").contains(method)) {
            offer(lines, "Content-Length", Integer.toString(content.length()));
        }
        headers.stream().filter(line -> !isSecure(url) || !isForProxy(line)).forEach(lines::add);
        if (!content.isEmpty() && offer(lines, "Content-Type", "application/x-www-form-urlencoded")) {
            Errors.builtinNotice("Content-type not specified assuming application/x-www-form-urlencoded");
        }
        return String.join("\r\n", lines) + "\r\n\r\n" + content;
    }

    /** Adds a header unless the script has its own, and says whether it did. */
    private boolean offer(List<String> lines, String name, String value) {
        return !value.isEmpty()
                && headers.stream().noneMatch(line -> line.regionMatches(true, 0, name + ":", 0, name.length() + 1))
                && lines.add(name + ": " + value);
    }

    private static long codeOf(String statusLine) {
        return Convert.toLong(PhpString.of(statusLine.substring(
                Math.min(statusLine.length(), "HTTP/1.1 ".length()),
                Math.min(statusLine.length(), "HTTP/1.1 200".length()))));
    }

    /** Returns the status line. */
    private String readHead(Stream stream) throws OsException {
        PhpString statusLine;
        List<String> lines = new ArrayList<>();
        do {
            statusLine = stream.readLine(MAX_HEADER_LINE);
            if (statusLine == null) {
                throw StreamWrapper.failure("HTTP request failed!");
            }
            lines.clear();
            for (PhpString line = stream.readLine(MAX_HEADER_LINE);
                    line != null && line.byteAt(0) != '\r' && line.byteAt(0) != '\n';
                    line = stream.readLine(MAX_HEADER_LINE)) {
                boolean folded = Ascii.isSpace(line.byteAt(0)) && !lines.isEmpty();
                lines.add((folded ? lines.remove(lines.size() - 1) + " " : "")
                        + line.toString().strip());
            }
        } while (codeOf(statusLine.toString()) / 100 == 1 && codeOf(statusLine.toString()) != 101);
        responseLines.add(statusLine.toString().stripTrailing());
        location = "";
        chunked = false;
        for (String line : lines) {
            readHeader(line);
        }
        return statusLine.toString();
    }

    private void readHeader(String line) throws OsException {
        int colon = line.indexOf(':');
        if (colon < 0) {
            throw StreamWrapper.failure("HTTP invalid response format (no colon in header line)!");
        }
        String value = line.substring(colon + 1).strip();
        switch (Names.lower(line.substring(0, colon))) {
            case "location" -> location = value;
            case "content-type" -> announce(StreamConstants.STREAM_NOTIFY_MIME_TYPE_IS, value, 0);
            case "content-length" -> {
                size = Convert.toLong(PhpString.of(value));
                announce(StreamConstants.STREAM_NOTIFY_FILE_SIZE_IS, line, 0);
            }
            case "transfer-encoding" -> {
                chunked = !onlyHeaders
                        && Names.lower(value).startsWith("chunked")
                        && !Boolean.FALSE.equals(option("auto_decode"));
                if (chunked) {
                    return;
                }
            }
            default -> {}
        }
        responseLines.add(line);
    }

    private Stream body(SocketStream stream, String mode) {
        stream.startBody(mode, size);
        stream.setWrapperData(DirectoryFunctions.toList(responseLines));
        if (chunked) {
            stream.readFilters.append(new Dechunker());
        }
        return stream;
    }
}
