package org.jumbophp.runtime.ext.curl;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.net.TlsOptions;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.value.PhpString;

/** Makes HTTP clients, and shares those with the same settings so that their connections are used again. */
final class Clients {
    private static final int MAX_CLIENTS = 32;
    private static final Map<List<Object>, HttpClient> SHARED = new ConcurrentHashMap<>();

    static {
        // Scripts set the Host header, which the client refuses unless it is told before its first use.
        System.getProperties().putIfAbsent("jdk.httpclient.allowRestrictedHeaders", "host");
    }

    private Clients() {}

    /** For a script that has turned off the checks of both the peer and its name. */
    private static final class Unchecked extends X509ExtendedTrustManager {
        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind, Socket socket) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind, SSLEngine engine) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind, Socket socket) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind, SSLEngine engine) {}

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }

    static HttpClient of(CurlHandle handle, URI uri) {
        Map<String, String> tls = Map.of(
                "cafile",
                handle.get(CurlOptions.CURLOPT_CAINFO) != null
                        ? handle.text(CurlOptions.CURLOPT_CAINFO)
                        : Request.current().core.string("curl.cainfo"),
                "capath",
                handle.text(CurlOptions.CURLOPT_CAPATH),
                "local_cert",
                handle.text(CurlOptions.CURLOPT_SSLCERT),
                "local_pk",
                handle.text(CurlOptions.CURLOPT_SSLKEY),
                "verify_peer",
                handle.number(CurlOptions.CURLOPT_SSL_VERIFYPEER, 1) == 0 ? "0" : "1");
        boolean checksName = handle.number(CurlOptions.CURLOPT_SSL_VERIFYHOST, 2) != 0;
        String proxy = proxy(handle, uri);
        long timeout = handle.milliseconds(CurlOptions.CURLOPT_CONNECTTIMEOUT, CurlOptions.CURLOPT_CONNECTTIMEOUT_MS);
        if (SHARED.size() >= MAX_CLIENTS) {
            SHARED.clear();
        }
        return SHARED.computeIfAbsent(
                List.of(tls, checksName, proxy, timeout, Request.current().os.workingDirectory()), key -> {
                    HttpClient.Builder builder = HttpClient.newBuilder().sslContext(context(tls, checksName));
                    if (!proxy.isEmpty()) {
                        URI server = URI.create(proxy.contains("://") ? proxy : "http://" + proxy);
                        builder.proxy(ProxySelector.of(new InetSocketAddress(
                                server.getHost(),
                                server.getPort() < 0
                                        ? (int) handle.number(CurlOptions.CURLOPT_PROXYPORT, 1080)
                                        : server.getPort())));
                    }
                    return (timeout > 0 ? builder.connectTimeout(Duration.ofMillis(timeout)) : builder).build();
                });
    }

    private static String proxy(CurlHandle handle, URI uri) {
        Map<String, String> environment = Request.current().os.environment();
        String exempt = handle.get(CurlOptions.CURLOPT_NOPROXY) != null
                ? handle.text(CurlOptions.CURLOPT_NOPROXY)
                : environment.getOrDefault("no_proxy", environment.getOrDefault("NO_PROXY", ""));
        for (String host : exempt.split("[, ]+\\.?", -1)) {
            if (host.equals("*")
                    || (!host.isEmpty() && ("." + uri.getHost()).endsWith(host.startsWith(".") ? host : "." + host))) {
                return "";
            }
        }
        return handle.get(CurlOptions.CURLOPT_PROXY) != null
                ? handle.text(CurlOptions.CURLOPT_PROXY)
                : environment.getOrDefault(uri.getScheme() + "_proxy", "");
    }

    private static SSLContext context(Map<String, String> tls, boolean checksName) {
        try {
            if (!checksName && "0".equals(tls.get("verify_peer")) && "".equals(tls.get("local_cert"))) {
                SSLContext unchecked = SSLContext.getInstance("TLS");
                unchecked.init(null, new TrustManager[] {new Unchecked()}, null);
                return unchecked;
            }
            StreamContext settings = Temporaries.hold(new StreamContext());
            tls.forEach((name, value) -> settings.setOption(
                    PhpString.of("ssl"), PhpString.of(name), value.isEmpty() ? null : PhpString.of(value)));
            return new TlsOptions(settings).newContext(true);
        } catch (IOException | GeneralSecurityException unusable) {
            throw new CurlFailure(CurlCodes.CURLE_SSL_CACERT_BADFILE);
        }
    }
}
