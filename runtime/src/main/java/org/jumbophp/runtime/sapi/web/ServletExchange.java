package org.jumbophp.runtime.sapi.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** An exchange in a servlet container. */
record ServletExchange(HttpServletRequest request, HttpServletResponse response) implements Exchange {
    @Override
    public String method() {
        return request.getMethod();
    }

    @Override
    public String path() {
        return PhpString.ofUtf8(request.getRequestURI()).toString();
    }

    @Override
    public String mountPath() {
        String mount = request.getContextPath() + (request.getPathInfo() == null ? "" : request.getServletPath());
        return path().startsWith(mount) ? mount : "";
    }

    @Override
    public @Nullable String query() {
        return request.getQueryString() == null
                ? null
                : PhpString.ofUtf8(request.getQueryString()).toString();
    }

    @Override
    public String protocol() {
        return request.getProtocol();
    }

    @Override
    public boolean isSecure() {
        return request.isSecure();
    }

    @Override
    public List<Header> headers() {
        List<Header> headers = new ArrayList<>();
        for (String name : Collections.list(request.getHeaderNames())) {
            for (String value : Collections.list(request.getHeaders(name))) {
                headers.add(new Header(name, value));
            }
        }
        return headers;
    }

    @Override
    public @Nullable String header(String name) {
        return request.getHeader(name);
    }

    @Override
    public String serverName() {
        return request.getServerName();
    }

    @Override
    public InetSocketAddress local() {
        return new InetSocketAddress(request.getLocalAddr(), request.getLocalPort());
    }

    @Override
    public InetSocketAddress remote() {
        return new InetSocketAddress(request.getRemoteAddr(), request.getRemotePort());
    }

    @Override
    public InputStream body() throws IOException {
        return request.getInputStream();
    }

    @Override
    public void setStatus(int status) {
        response.setStatus(status);
    }

    @Override
    public void addHeader(String name, String value) {
        response.addHeader(name, value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length, boolean last) throws IOException {
        OutputStream out = response.getOutputStream();
        out.write(bytes, offset, length);
        if (last) {
            out.close();
        } else {
            out.flush();
        }
    }
}
