package org.jumbophp.runtime.ext.standard.net;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceFiles;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.os.NativeSocket;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** Opens a socket by an address such as {@code tcp://host:80}, as a client or as a server. */
final class Transport {
    static final List<String> NAMES = List.of("tcp", "udp", "unix", "udg", "ssl", "tls", "tlsv1.2", "tlsv1.3");
    private static final int TCP_LEVEL = 6;
    private static final int IPV6_LEVEL = 41;

    private final String url;
    private final String scheme;
    private final String endpoint;
    private final @Nullable StreamContext context;

    Transport(String url, @Nullable StreamContext context) throws OsException {
        this.url = url;
        this.context = context;
        int end = SourceFiles.schemeEnd(url, 0);
        boolean named = end > 1 && url.startsWith("://", end);
        scheme = named ? url.substring(0, end) : "tcp";
        endpoint = named ? url.substring(end + "://".length()) : url;
        if (!NAMES.contains(scheme)) {
            throw StreamWrapper.failure("Unable to find the socket transport \"" + scheme
                    + "\" - did you forget to enable it when you configured PHP?");
        }
    }

    private boolean isLocal() {
        return scheme.equals("unix") || scheme.equals("udg");
    }

    /** The server's {@code STREAM_CRYPTO_METHOD_}, or 0 when the transport is not secured. */
    long cryptoMethod() {
        return switch (scheme) {
            case "ssl", "tls" ->
                context != null && context.option("ssl", "crypto_method") instanceof Long method
                        ? method & ~1
                        : SocketConstants.STREAM_CRYPTO_METHOD_TLS_SERVER;
            case "tlsv1.2" -> SocketConstants.STREAM_CRYPTO_METHOD_TLSv1_2_SERVER;
            case "tlsv1.3" -> SocketConstants.STREAM_CRYPTO_METHOD_TLSv1_3_SERVER;
            default -> 0;
        };
    }

    private @Nullable Object option(String name) {
        return context == null ? null : context.option("socket", name);
    }

    private List<byte[]> addresses() throws OsException {
        if (!isLocal()) {
            return Addresses.resolve(endpoint);
        }
        return List.of(Addresses.unix(
                endpoint.startsWith("\0") ? endpoint : Request.current().os.nativePath(endpoint)));
    }

    private NativeSocket newSocket(byte[] address) throws OsException {
        NativeSocket socket = NativeSocket.create(
                Addresses.family(address),
                scheme.equals("udp") || scheme.equals("udg") ? NativeSocket.DATAGRAM : NativeSocket.STREAM);
        socket.setOption(NativeSocket.SOCKET_LEVEL, 6, Convert.toBool(option("so_broadcast")));
        socket.setOption(TCP_LEVEL, 1, Convert.toBool(option("tcp_nodelay")));
        return socket;
    }

    private SocketStream toStream(NativeSocket socket) throws OsException {
        SocketStream stream = new SocketStream(
                socket,
                switch (scheme) {
                    case "udp" -> "udp_socket";
                    case "unix" -> "unix_socket";
                    case "udg" -> "udg_socket";
                    default -> "tcp_socket/ssl";
                });
        stream.setContext(context);
        stream.uri = url;
        stream.host = isLocal() ? "" : Addresses.host(endpoint);
        return Temporaries.hold(stream);
    }

    /** The stream is held until the running built-in returns. */
    SocketStream connect(long milliseconds, boolean waits) throws OsException {
        OsException last = null;
        for (byte[] address : addresses()) {
            NativeSocket socket = newSocket(address);
            try {
                if (option("bindto") instanceof PhpString local) {
                    bindClient(socket, local.toString(), Addresses.family(address));
                }
                socket.beginConnecting(address);
                if (waits) {
                    socket.finishConnecting(milliseconds);
                }
            } catch (OsException failure) {
                socket.close();
                last = failure;
                continue;
            }
            SocketStream stream = toStream(socket);
            if (cryptoMethod() != 0 && !TlsSession.start(stream, cryptoMethod() | 1)) {
                Errors.builtinWarning("Failed to enable crypto");
                throw StreamWrapper.failure("");
            }
            return stream;
        }
        throw last;
    }

    private static void bindClient(NativeSocket socket, String local, int family) throws OsException {
        byte[] address = Addresses.resolve(
                        local.startsWith("0:")
                                ? (family == NativeSocket.INTERNET ? "0.0.0.0" : "[::]") + local.substring(1)
                                : local)
                .get(0);
        if (Addresses.family(address) == family) {
            socket.bind(address);
        }
    }

    SocketStream serve(boolean binds, boolean listens) throws OsException {
        byte[] address = addresses().get(0);
        NativeSocket socket = newSocket(address);
        try {
            socket.setOption(NativeSocket.SOCKET_LEVEL, 2, true);
            socket.setOption(NativeSocket.SOCKET_LEVEL, 15, Convert.toBool(option("so_reuseport")));
            if (option("ipv6_v6only") != null) {
                socket.setOption(IPV6_LEVEL, 26, Convert.toBool(option("ipv6_v6only")));
            }
            if (binds) {
                socket.bind(address);
            }
            if (binds && listens) {
                socket.listen(option("backlog") == null ? 32 : (int) Convert.toLong(option("backlog")));
            }
        } catch (OsException failure) {
            socket.close();
            throw failure;
        }
        return toStream(socket);
    }
}
