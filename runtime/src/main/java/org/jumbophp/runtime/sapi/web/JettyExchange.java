package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** An exchange on embedded Jetty. */
record JettyExchange(Request request, Response response) implements Exchange {
    private static String bytesOf(String text) {
        return PhpString.ofUtf8(text).toString();
    }

    @Override
    public String method() {
        return request.getMethod();
    }

    @Override
    public String path() {
        return bytesOf(request.getHttpURI().getPath());
    }

    @Override
    public String mountPath() {
        return "";
    }

    @Override
    public @Nullable String query() {
        String query = request.getHttpURI().getQuery();
        return query == null ? null : bytesOf(query);
    }

    @Override
    public String protocol() {
        return request.getConnectionMetaData().getProtocol();
    }

    @Override
    public boolean isSecure() {
        return request.getConnectionMetaData().isSecure();
    }

    @Override
    public List<Header> headers() {
        List<Header> headers = new ArrayList<>();
        for (HttpField field : request.getHeaders()) {
            headers.add(new Header(field.getName(), field.getValue() == null ? "" : field.getValue()));
        }
        return headers;
    }

    @Override
    public @Nullable String header(String name) {
        return request.getHeaders().get(name);
    }

    @Override
    public String serverName() {
        return Request.getServerName(request);
    }

    @Override
    public InetSocketAddress local() {
        return (InetSocketAddress) request.getConnectionMetaData().getLocalSocketAddress();
    }

    @Override
    public InetSocketAddress remote() {
        return (InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress();
    }

    @Override
    public InputStream body() {
        return Content.Source.asInputStream(request);
    }

    @Override
    public void setStatus(int status) {
        response.setStatus(status);
    }

    @Override
    public void addHeader(String name, String value) {
        if (name.equalsIgnoreCase("Date")) {
            response.getHeaders().put(name, value);
        } else {
            response.getHeaders().add(name, value);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length, boolean last) throws IOException {
        Content.Sink.write(response, last, ByteBuffer.wrap(bytes, offset, length));
    }
}
