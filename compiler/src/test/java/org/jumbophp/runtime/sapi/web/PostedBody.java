package org.jumbophp.runtime.sapi.web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.engine.Lifecycle;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** A POST request with no server, for the fuzzer. Its text is a content type, a cookie and then the body, a line each. */
public final class PostedBody implements Exchange {
    private final String[] lines;
    private final OutputStream output;

    private PostedBody(String text, OutputStream output) {
        lines = (text + "\n\n").split("\n", 3);
        this.output = output;
    }

    /** Reads the request into the superglobals, and runs no script. */
    public static void read(byte[] text, Terminal terminal) {
        Map<String, String> settings = Map.of("display_errors", "1", "html_errors", "0");
        Exchange exchange = new PostedBody(new String(text, StandardCharsets.ISO_8859_1), terminal.output());
        WebSapi sapi = new WebSapi(
                new Site("/", null, settings, null, terminal),
                exchange,
                new Route(Route.Kind.SCRIPT, "/index.php", ""));
        Lifecycle.run(new Request(sapi, settings, null), () -> {});
        try {
            sapi.response.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public String method() {
        return "POST";
    }

    @Override
    public String path() {
        return "/";
    }

    @Override
    public String mountPath() {
        return "";
    }

    @Override
    public String query() {
        return null;
    }

    @Override
    public String protocol() {
        return "HTTP/1.1";
    }

    @Override
    public boolean isSecure() {
        return false;
    }

    @Override
    public List<Header> headers() {
        return List.of(new Header("Content-Type", lines[0]), new Header("Cookie", lines[1]));
    }

    @Override
    public String header(String name) {
        return name.equalsIgnoreCase("Content-Type") ? lines[0] : null;
    }

    @Override
    public String serverName() {
        return "localhost";
    }

    @Override
    public InetSocketAddress local() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 80);
    }

    @Override
    public InetSocketAddress remote() {
        return local();
    }

    @Override
    public InputStream body() {
        return new ByteArrayInputStream(lines[2].getBytes(StandardCharsets.ISO_8859_1));
    }

    @Override
    public void setStatus(int status) {}

    @Override
    public void addHeader(String name, String value) {}

    @Override
    public void write(byte[] bytes, int offset, int length, boolean last) throws IOException {
        output.write(bytes, offset, length);
    }
}
