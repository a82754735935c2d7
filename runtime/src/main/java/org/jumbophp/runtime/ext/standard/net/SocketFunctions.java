package org.jumbophp.runtime.ext.standard.net;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.os.NativeSocket;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The {@code stream_socket_} functions, and {@code fsockopen}. */
final class SocketFunctions {
    private SocketFunctions() {}

    static long milliseconds(@Nullable Double timeout) {
        double seconds = timeout != null ? timeout : Request.current().core.number("default_socket_timeout");
        return seconds < 0 ? -1 : (long) (seconds * 1000);
    }

    private static void checkTimeout(int argument, @Nullable Double timeout) {
        if (timeout != null && !Double.isFinite(timeout)) {
            throw Errors.argumentError(argument, "must be a finite value");
        }
    }

    private static void report(@Nullable Reference code, @Nullable Reference message, long errno, String text) {
        if (code != null) {
            code.set(errno);
        }
        if (message != null) {
            message.set(PhpString.of(text));
        }
    }

    private static @Nullable PhpResource failed(
            String address, OsException failure, @Nullable Reference code, @Nullable Reference message) {
        Errors.builtinWarning("Unable to connect to " + address.replace("\0", "\\0") + " ("
                + (failure.getMessage().isEmpty() ? "Unknown error" : failure.getMessage()) + ")");
        report(code, message, failure.errno, failure.getMessage());
        return null;
    }

    @Builtin("stream_socket_client")
    static @Nullable PhpResource client(
            String address,
            @Default("null") @Nullable Reference errorCode,
            @Default("null") @Nullable Reference errorMessage,
            @Default("null") @Nullable Double timeout,
            @Default("STREAM_CLIENT_CONNECT") long flags,
            @Default("null") @Nullable StreamContext context) {
        checkTimeout(4, timeout);
        report(errorCode, errorMessage, 0, "");
        try {
            SocketStream stream = new Transport(address, StreamContext.orDefault(context))
                    .connect(milliseconds(timeout), (flags & SocketConstants.STREAM_CLIENT_ASYNC_CONNECT) == 0);
            stream.isPersistent = (flags & SocketConstants.STREAM_CLIENT_PERSISTENT) != 0;
            return stream;
        } catch (OsException failure) {
            return failed(address, failure, errorCode, errorMessage);
        }
    }

    @Builtin({"fsockopen", "pfsockopen"})
    static @Nullable PhpResource open(
            String hostname,
            @Default("-1") long port,
            @Default("null") @Nullable Reference errorCode,
            @Default("null") @Nullable Reference errorMessage,
            @Default("null") @Nullable Double timeout) {
        if (timeout != null && timeout != -1 && !(timeout >= 0 && timeout <= 18_446_744_073_709.0)) {
            throw Errors.argumentError(5, "must be -1 or a value between 0 and 18446744073709");
        }
        report(errorCode, errorMessage, 0, "");
        try {
            SocketStream stream = new Transport(port > 0 ? hostname + ":" + port : hostname, null)
                    .connect(milliseconds(timeout), true);
            stream.isPersistent = Errors.activeFunction().equals("pfsockopen");
            return stream;
        } catch (OsException failure) {
            return failed(hostname + ":" + port, failure, errorCode, errorMessage);
        }
    }

    @Builtin("stream_socket_server")
    static @Nullable PhpResource server(
            String address,
            @Default("null") @Nullable Reference errorCode,
            @Default("null") @Nullable Reference errorMessage,
            @Default("STREAM_SERVER_BIND | STREAM_SERVER_LISTEN") long flags,
            @Default("null") @Nullable StreamContext context) {
        report(errorCode, errorMessage, 0, "");
        try {
            return new Transport(address, StreamContext.orDefault(context))
                    .serve(
                            (flags & SocketConstants.STREAM_SERVER_BIND) != 0,
                            (flags & SocketConstants.STREAM_SERVER_LISTEN) != 0);
        } catch (OsException failure) {
            return failed(address, StreamWrapper.failure(failure.getMessage()), errorCode, errorMessage);
        }
    }

    @Builtin("stream_socket_accept")
    static @Nullable PhpResource accept(
            Request request,
            Stream socket,
            @Default("null") @Nullable Double timeout,
            @Default("null") @Nullable Reference peerName) {
        checkTimeout(2, timeout);
        request.output.flush();
        try {
            if (!(socket instanceof SocketStream server)) {
                throw StreamWrapper.failure("Unknown error");
            }
            SocketStream client =
                    Temporaries.hold(new SocketStream(server.socket.accept(milliseconds(timeout)), server.kind()));
            client.setContext(server.context());
            long method = server.uri == null ? 0 : new Transport(server.uri, server.context()).cryptoMethod();
            if (method != 0 && !TlsSession.start(client, method)) {
                Errors.builtinWarning("Failed to enable crypto");
                throw new OsException(0);
            }
            if (peerName != null) {
                peerName.set(PhpString.of(Addresses.describe(client.socket.address(true))));
            }
            return client;
        } catch (OsException failure) {
            Errors.builtinWarning("Accept failed: " + failure.getMessage());
            return null;
        }
    }

    @Builtin(value = "stream_socket_pair", returns = "array|false")
    static @Nullable PhpArray pair(long domain, long type, long protocol) {
        try {
            NativeSocket[] ends = NativeSocket.pair((int) domain, (int) type, (int) protocol);
            return PhpArray.of(
                    new SocketStream(ends[0], "generic_socket"), new SocketStream(ends[1], "generic_socket"));
        } catch (OsException failure) {
            Errors.builtinWarning("Failed to create sockets: [" + failure.errno + "]: " + failure.getMessage());
            return null;
        }
    }

    @Builtin(value = "stream_socket_get_name", returns = "string|false")
    static @Nullable String name(Stream socket, boolean remote) {
        String name = socket instanceof SocketStream stream ? Addresses.describe(stream.socket.address(remote)) : "";
        return name.isEmpty() || name.charAt(0) == 0 ? null : name;
    }

    @Builtin(value = "stream_socket_recvfrom", returns = "string|false")
    static @Nullable PhpString receive(
            Stream socket, long length, @Default("0") long flags, @Default("null") @Nullable Reference address) {
        if (address != null) {
            address.set(null);
        }
        if (length <= 0) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        if (!(socket instanceof SocketStream stream)) {
            return null;
        }
        byte[] bytes = PhpString.allocate(length);
        try {
            int count = stream.socket.receive(
                    bytes, 0, bytes.length, (int) flags & (SocketConstants.STREAM_OOB | SocketConstants.STREAM_PEEK));
            if (address != null) {
                address.set(PhpString.of(Addresses.describe(stream.socket.sender())));
            }
            return PhpString.copyOf(bytes, 0, count);
        } catch (OsException failure) {
            return null;
        }
    }

    @Builtin(value = "stream_socket_sendto", returns = "int|false")
    static Object send(Stream socket, PhpString data, @Default("0") long flags, @Default("\"\"") String address) {
        byte[] target;
        try {
            target = address.isEmpty() ? null : Addresses.resolve(address).get(0);
        } catch (OsException invalid) {
            Errors.builtinWarning("Failed to parse `" + address + "' into a valid network address");
            return false;
        }
        try {
            return socket instanceof SocketStream stream
                    ? (long) stream.socket.send(
                            data.bytes(), 0, data.length(), (int) flags & SocketConstants.STREAM_OOB, target)
                    : -1L;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage() + "\n");
            return -1L;
        }
    }

    @Builtin("stream_socket_shutdown")
    static boolean shutdown(Stream stream, long mode) {
        if (mode < SocketConstants.STREAM_SHUT_RD || mode > SocketConstants.STREAM_SHUT_RDWR) {
            throw Errors.argumentError(2, "must be one of STREAM_SHUT_RD, STREAM_SHUT_WR, or STREAM_SHUT_RDWR");
        }
        return stream instanceof SocketStream connected && connected.socket.shutdown((int) mode);
    }

    @Builtin(value = "stream_socket_enable_crypto", returns = "int|bool")
    static Object enableCrypto(
            Stream stream,
            boolean enable,
            @Default("null") @Nullable Long cryptoMethod,
            @Default("null") @Nullable Stream sessionStream) {
        Object method = cryptoMethod != null || stream.context() == null
                ? cryptoMethod
                : stream.context().option("ssl", "crypto_method");
        if (enable && method == null) {
            throw Errors.argumentError(3, "must be specified when enabling encryption");
        }
        if (!(stream instanceof SocketStream connected)) {
            Errors.builtinWarning("This stream does not support SSL/crypto");
            return false;
        }
        if (enable) {
            return connected.tls != null || TlsSession.start(connected, Convert.toLong(method));
        }
        if (connected.tls != null) {
            connected.tls.close();
            connected.tls = null;
        }
        return true;
    }

    @Builtin("stream_get_transports")
    static PhpArray transports() {
        return DirectoryFunctions.toList(Transport.NAMES);
    }
}
