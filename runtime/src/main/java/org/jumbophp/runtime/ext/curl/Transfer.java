package org.jumbophp.runtime.ext.curl;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** One use of a handle, with its redirects. It runs PHP only in {@link #advance}, on the request's thread. */
final class Transfer {
    private static final Map<Integer, String> REASONS = Map.of(
            200,
            "OK",
            201,
            "Created",
            204,
            "No Content",
            301,
            "Moved Permanently",
            302,
            "Found",
            400,
            "Bad Request",
            401,
            "Unauthorized",
            403,
            "Forbidden",
            404,
            "Not Found",
            500,
            "Internal Server Error");
    private static final Set<String> CLIENTS_HEADERS =
            Set.of("connection", "content-length", "expect", "upgrade", "transfer-encoding");

    final long started = System.nanoTime();
    final ByteBuilder content = new ByteBuilder();

    @Nullable
    URI uri;

    HttpResponse.@Nullable ResponseInfo head;

    @Nullable
    CurlFailure failure;

    String method = "GET";
    String location = "";
    String sentHeaders = "";
    Payload payload = Payload.NONE;
    long redirects;
    long headerSize;
    long downloaded;
    long ended;
    boolean isDone;
    private final CurlHandle handle;
    private final Semaphore signal;
    private @Nullable URI origin;
    private @Nullable Exchange exchange;
    private @Nullable ByteBuilder compressed;

    Transfer(CurlHandle handle, Semaphore signal) {
        this.handle = handle;
        this.signal = signal;
    }

    static int port(URI uri) {
        return uri.getPort() >= 0 ? uri.getPort() : "https".equals(uri.getScheme()) ? 443 : 80;
    }

    String header(String name) {
        return head == null ? "" : head.headers().firstValue(name).orElse("");
    }

    long status() {
        return head == null ? 0 : head.statusCode();
    }

    /** Handles all that has come, without waiting. */
    void advance() {
        long limit = handle.milliseconds(CurlOptions.CURLOPT_TIMEOUT, CurlOptions.CURLOPT_TIMEOUT_MS);
        long elapsed = (System.nanoTime() - started) / 1_000_000;
        try {
            if (exchange == null && !isDone) {
                begin();
            }
            for (Object event = nextEvent(); event != null; event = nextEvent()) {
                handle(event);
            }
            if (!isDone && limit > 0 && elapsed >= limit) {
                throw new CurlFailure(
                        CurlCodes.CURLE_OPERATION_TIMEDOUT,
                        "Operation timed out after " + elapsed + " milliseconds with " + downloaded
                                + " bytes received");
            }
        } catch (CurlFailure failed) {
            failure = failed;
            stop();
        }
    }

    private @Nullable Object nextEvent() {
        return isDone || exchange == null ? null : exchange.poll();
    }

    void stop() {
        isDone = true;
        ended = System.nanoTime();
        if (exchange != null) {
            exchange.cancel();
        }
    }

    private void begin() {
        String url = handle.text(CurlOptions.CURLOPT_URL);
        method = handle.get(CurlOptions.CURLOPT_CUSTOMREQUEST) != null
                ? handle.text(CurlOptions.CURLOPT_CUSTOMREQUEST)
                : handle.method;
        payload = Payload.of(handle);
        origin = parse(null, url.contains("://") ? url : "http://" + url);
        send(origin);
    }

    private static URI parse(@Nullable URI base, String url) {
        try {
            URI given = new URI(Pattern.compile("[\\x7F-\\xFF\"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})")
                    .matcher(url)
                    .replaceAll(found -> "%"
                            + HexFormat.of().toHexDigits((byte) found.group().charAt(0))));
            URI target = base == null ? given : (base.getRawPath().isEmpty() ? base.resolve("/") : base).resolve(given);
            if (!"http".equalsIgnoreCase(target.getScheme()) && !"https".equalsIgnoreCase(target.getScheme())) {
                throw new CurlFailure(
                        CurlCodes.CURLE_UNSUPPORTED_PROTOCOL,
                        "Protocol \"" + target.getScheme() + "\" not supported or disabled in libcurl");
            } else if (target.getHost() != null) {
                return target;
            }
            throw new CurlFailure(CurlCodes.CURLE_URL_MALFORMAT);
        } catch (URISyntaxException malformed) {
            throw new CurlFailure(CurlCodes.CURLE_URL_MALFORMAT);
        }
    }

    private Map<String, List<String>> headers(URI target) {
        Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        PhpArray lines = handle.get(CurlOptions.CURLOPT_HTTPHEADER) instanceof PhpArray array ? array : PhpArray.EMPTY;
        for (int at = lines.first(); at >= 0; at = lines.next(at)) {
            String[] parts = Convert.toName(lines.valueAt(at)).split(":", 2);
            if (parts.length == 2) {
                headers.computeIfAbsent(parts[0], name -> new ArrayList<>()).add(parts[1].trim());
            }
        }
        String user = handle.get(CurlOptions.CURLOPT_USERNAME) != null
                ? handle.text(CurlOptions.CURLOPT_USERNAME) + ":" + handle.text(CurlOptions.CURLOPT_PASSWORD)
                : handle.text(CurlOptions.CURLOPT_USERPWD);
        user = user.isEmpty() ? Objects.requireNonNullElse(target.getUserInfo(), "") : user;
        boolean isBasic =
                (handle.number(CurlOptions.CURLOPT_HTTPAUTH, CurlCodes.CURLAUTH_BASIC) & CurlCodes.CURLAUTH_BASIC) != 0;
        headers.putIfAbsent(
                "Authorization",
                List.of(user.isEmpty() || !isBasic ? "" : "Basic " + BinaryText.toBase64(PhpString.of(user))));
        headers.putIfAbsent("Cookie", List.of(handle.text(CurlOptions.CURLOPT_COOKIE)));
        if (origin != null
                && !(target.getHost().equals(origin.getHost()) && port(target) == port(origin))
                && !handle.flag(CurlOptions.CURLOPT_UNRESTRICTED_AUTH)) {
            headers.keySet().removeAll(List.of("Authorization", "Cookie", "Host"));
        }
        String encodings = handle.text(CurlOptions.CURLOPT_ENCODING);
        headers.putIfAbsent("Accept", List.of("*/*"));
        headers.putIfAbsent(
                "Accept-Encoding",
                List.of(
                        encodings.isEmpty() && handle.get(CurlOptions.CURLOPT_ENCODING) != null
                                ? "deflate, gzip"
                                : encodings));
        headers.putIfAbsent("Content-Type", List.of(payload.type()));
        headers.putIfAbsent("User-Agent", List.of(handle.text(CurlOptions.CURLOPT_USERAGENT)));
        headers.putIfAbsent("Referer", List.of(handle.text(CurlOptions.CURLOPT_REFERER)));
        headers.putIfAbsent(
                "Range", List.of(handle.text(CurlOptions.CURLOPT_RANGE).replaceFirst(".+", "bytes=$0")));
        return headers;
    }

    private boolean keepsCookies() {
        return handle.get(CurlOptions.CURLOPT_COOKIEFILE) != null || handle.get(CurlOptions.CURLOPT_COOKIEJAR) != null;
    }

    private void send(URI target) {
        boolean isSecure = target.getScheme().equalsIgnoreCase("https");
        if ((handle.number(CurlOptions.CURLOPT_PROTOCOLS, -1)
                        & (redirects > 0 ? handle.number(CurlOptions.CURLOPT_REDIR_PROTOCOLS, -1) : -1)
                        & (isSecure ? CurlCodes.CURLPROTO_HTTPS : CurlCodes.CURLPROTO_HTTP))
                == 0) {
            throw new CurlFailure(CurlCodes.CURLE_UNSUPPORTED_PROTOCOL);
        }
        uri = target;
        try {
            HttpClient client = Clients.of(handle, target);
            long version = handle.number(CurlOptions.CURLOPT_HTTP_VERSION, 0);
            HttpRequest.Builder request = HttpRequest.newBuilder(target)
                    .version(
                            isSecure && (version == 0 || version > 2)
                                    ? HttpClient.Version.HTTP_2
                                    : HttpClient.Version.HTTP_1_1);
            request.method(
                    method,
                    HttpRequest.BodyPublishers.ofByteArray(payload.bytes().toByteArray()));
            StringBuilder sent = new StringBuilder(method + " " + target.getRawPath()
                    + (target.getRawQuery() == null ? "" : "?" + target.getRawQuery()) + " HTTP/1.1\r\n");
            Map<String, List<String>> headers = headers(target);
            if (keepsCookies()) {
                List<String> cookies =
                        new ArrayList<>(handle.cookies.get(target, Map.of()).getOrDefault("Cookie", List.of()));
                cookies.addAll(headers.getOrDefault("Cookie", List.of()));
                cookies.remove("");
                headers.put("Cookie", List.of(String.join("; ", cookies)));
            }
            headers.forEach((name, values) -> values.stream()
                    .filter(value -> !value.isEmpty() && !CLIENTS_HEADERS.contains(name.toLowerCase(Locale.ROOT)))
                    .forEach(value -> {
                        request.header(name, value);
                        sent.append(name).append(": ").append(value).append("\r\n");
                    }));
            sentHeaders = sent.append("\r\n").toString();
            exchange = new Exchange(client, request.build(), signal);
        } catch (IllegalArgumentException | IOException refused) {
            throw new CurlFailure(CurlCodes.CURLE_BAD_FUNCTION_ARGUMENT, String.valueOf(refused.getMessage()));
        }
    }

    private boolean follows() {
        return !location.isEmpty() && handle.flag(CurlOptions.CURLOPT_FOLLOWLOCATION);
    }

    private void handle(Object event) {
        if (event instanceof HttpResponse.ResponseInfo info) {
            receive(info);
        } else if (event instanceof PhpString piece) {
            receive(follows() ? PhpString.EMPTY : piece);
        } else if (event instanceof Throwable thrown) {
            throw CurlFailure.of(thrown, Objects.requireNonNull(uri));
        } else if (follows()) {
            redirect();
        } else {
            if (compressed != null && !compressed.isEmpty()) {
                inflate(compressed.finish());
            }
            isDone = true;
            ended = System.nanoTime();
        }
    }

    private void redirect() {
        long most = handle.number(CurlOptions.CURLOPT_MAXREDIRS, 20);
        if (redirects == most) {
            throw new CurlFailure(CurlCodes.CURLE_TOO_MANY_REDIRECTS, "Maximum (" + most + ") redirects followed");
        } else if ((status() == 303 && !method.equals("HEAD"))
                || (status() < 303
                        && method.equals("POST")
                        && (handle.number(CurlOptions.CURLOPT_POSTREDIR, 0) & (status() - 300)) == 0)) {
            method = "GET";
            payload = Payload.NONE;
        }
        redirects++;
        send(parse(uri, location));
    }

    private void receive(HttpResponse.ResponseInfo info) {
        head = info;
        location = status() / 100 == 3 && !header("Location").isEmpty()
                ? header("Location").replace(" ", "%20")
                : "";
        location = location.startsWith("/") ? parse(uri, location).toString() : location;
        compressed = handle.get(CurlOptions.CURLOPT_ENCODING) != null
                        && header("Content-Encoding").matches("(?i)gzip|deflate")
                ? new ByteBuilder()
                : null;
        try {
            handle.cookies.put(uri, keepsCookies() ? info.headers().map() : Map.of());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        headerLine((info.version() == HttpClient.Version.HTTP_2 ? "HTTP/2 " : "HTTP/1.1 ") + status() + " "
                + REASONS.getOrDefault(info.statusCode(), ""));
        // The client keeps neither the order of the headers nor the case of their names.
        info.headers()
                .map()
                .forEach((name, values) -> values.stream()
                        .filter(value -> !name.startsWith(":"))
                        .forEach(value -> headerLine(Pattern.compile("\\b[a-z]")
                                        .matcher(name)
                                        .replaceAll(found -> found.group().toUpperCase(Locale.ROOT))
                                + ": " + value)));
        headerLine("");
        if (status() >= 400 && handle.flag(CurlOptions.CURLOPT_FAILONERROR)) {
            throw new CurlFailure(CurlCodes.CURLE_HTTP_RETURNED_ERROR, "The requested URL returned error: " + status());
        }
    }

    private void headerLine(String line) {
        PhpString text = PhpString.of(line + "\r\n");
        headerSize += text.length();
        deliver(
                handle.get(CurlOptions.CURLOPT_HEADERFUNCTION) != null
                        ? handle.get(CurlOptions.CURLOPT_HEADERFUNCTION)
                        : handle.get(CurlOptions.CURLOPT_WRITEHEADER),
                text);
        if (handle.flag(CurlOptions.CURLOPT_HEADER)) {
            write(text);
        }
    }

    private void receive(PhpString piece) {
        downloaded += piece.length();
        Object progress = handle.get(CurlOptions.CURLOPT_XFERINFOFUNCTION) != null
                ? handle.get(CurlOptions.CURLOPT_XFERINFOFUNCTION)
                : handle.get(CurlOptions.CURLOPT_PROGRESSFUNCTION);
        long sent = payload.bytes().length();
        if (handle.flag(CurlOptions.CURLOPT_MAXFILESIZE)
                && downloaded > handle.number(CurlOptions.CURLOPT_MAXFILESIZE, 0)) {
            throw new CurlFailure(CurlCodes.CURLE_FILESIZE_EXCEEDED);
        } else if (progress instanceof Callee callback
                && handle.number(CurlOptions.CURLOPT_NOPROGRESS, 1) == 0
                && callback.test(
                        handle, Convert.toLong(PhpString.of(header("Content-Length"))), downloaded, sent, sent)) {
            throw new CurlFailure(CurlCodes.CURLE_ABORTED_BY_CALLBACK, "Callback aborted");
        } else if (compressed != null) {
            compressed.append(piece);
        } else if (!piece.isEmpty()) {
            write(piece);
        }
    }

    private void inflate(PhpString body) {
        InputStream source = new ByteArrayInputStream(body.bytes(), 0, body.length());
        try (InputStream plain =
                body.byteAt(0) == 0x1F ? new GZIPInputStream(source) : new InflaterInputStream(source)) {
            for (byte[] piece = plain.readNBytes(1 << 14); piece.length > 0; piece = plain.readNBytes(1 << 14)) {
                write(PhpString.wrap(piece));
            }
        } catch (IOException malformed) {
            throw new CurlFailure(CurlCodes.CURLE_BAD_CONTENT_ENCODING);
        }
    }

    private void write(PhpString piece) {
        if (handle.sink == 0) {
            Request.current().output.write(piece);
        } else if (handle.sink == CurlOptions.CURLOPT_RETURNTRANSFER) {
            content.append(piece);
        } else {
            deliver(handle.get(handle.sink), piece);
        }
    }

    private void deliver(@Nullable Object target, PhpString piece) {
        long taken = target instanceof Callee callback
                ? Convert.toLong(callback.call(handle, piece))
                : target instanceof Stream stream ? stream.write(piece) : piece.length();
        if (taken != piece.length()) {
            throw new CurlFailure(CurlCodes.CURLE_WRITE_ERROR, "Failure writing output to destination");
        }
    }
}
