package org.jumbophp.runtime.ext.standard.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** TLS over a socket stream, by the JDK's implementation. The peer is verified unless the context says not to. */
final class TlsSession {
    private static final List<String> PROTOCOLS = List.of("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3");
    private static final int FIRST_PROTOCOL_BIT = 8;

    private final SSLSocket secured;

    /** Presents the stream as the connected Java socket that TLS is layered on. */
    private static final class Carrier extends Socket {
        private final SocketStream stream;

        Carrier(SocketStream stream) {
            this.stream = stream;
        }

        @Override
        public boolean isConnected() {
            return true;
        }

        @Override
        public int getSoTimeout() {
            return 0;
        }

        @Override
        public int getSoLinger() {
            return -1;
        }

        @Override
        public void shutdownInput() {}

        @Override
        public void shutdownOutput() {}

        @Override
        public InputStream getInputStream() {
            return new InputStream() {
                @Override
                public int read() throws IOException {
                    byte[] one = new byte[1];
                    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
                }

                @Override
                public int read(byte[] target, int offset, int length) throws IOException {
                    try {
                        int count = stream.receive(target, offset, length);
                        return count == 0 && length > 0 ? -1 : count;
                    } catch (OsException failure) {
                        throw failure.errno == Errno.EAGAIN ? new SocketTimeoutException() : failure;
                    }
                }
            };
        }

        @Override
        public OutputStream getOutputStream() {
            return new OutputStream() {
                @Override
                public void write(int value) throws IOException {
                    write(new byte[] {(byte) value}, 0, 1);
                }

                @Override
                public void write(byte[] source, int offset, int length) throws IOException {
                    int sent = 0;
                    while (sent < length) {
                        sent += stream.send(source, offset + sent, length - sent, true);
                    }
                }
            };
        }
    }

    private TlsSession(SSLSocket secured) {
        this.secured = secured;
    }

    /** Shakes hands, by one of the {@code STREAM_CRYPTO_METHOD_} constants. Warns and returns false when that fails. */
    static boolean start(SocketStream stream, long method) {
        TlsOptions options = new TlsOptions(stream.context());
        boolean isClient = (method & 1) != 0;
        boolean blocked = stream.blocks();
        stream.setBlocking(true);
        try {
            String name = options.text("peer_name", stream.host);
            SSLSocket secured = (SSLSocket)
                    options.newContext(isClient).getSocketFactory().createSocket(new Carrier(stream), name, 0, false);
            secured.setUseClientMode(isClient);
            SSLParameters parameters = secured.getSSLParameters();
            parameters.setProtocols(Arrays.stream(parameters.getProtocols())
                    .filter(protocol -> PROTOCOLS.contains(protocol)
                            && (method & (FIRST_PROTOCOL_BIT << PROTOCOLS.indexOf(protocol))) != 0)
                    .toArray(String[]::new));
            parameters.setNeedClientAuth(!isClient && options.flag("verify_peer", false));
            if (isClient && options.flag("verify_peer_name", true)) {
                parameters.setEndpointIdentificationAlgorithm("HTTPS");
            }
            secured.setSSLParameters(parameters);
            secured.startHandshake();
            options.checkFingerprint(secured.getSession());
            stream.tls = new TlsSession(secured);
            return true;
        } catch (IOException | GeneralSecurityException failure) {
            Errors.builtinWarning(
                    "SSL operation failed with code 1. " + PhpString.ofUtf8(String.valueOf(failure.getMessage())));
            return false;
        } finally {
            stream.setBlocking(blocked);
        }
    }

    int read(byte[] target, int offset, int length) throws OsException {
        try {
            return Math.max(0, secured.getInputStream().read(target, offset, length));
        } catch (SocketTimeoutException nothingYet) {
            throw new OsException(Errno.EAGAIN);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    int write(byte[] source, int offset, int length) throws OsException {
        try {
            secured.getOutputStream().write(source, offset, length);
            return length;
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    boolean hasPendingInput() {
        try {
            return secured.getInputStream().available() > 0;
        } catch (IOException closed) {
            return false;
        }
    }

    PhpArray describe() {
        SSLSession session = secured.getSession();
        PhpArray facts = new PhpArray();
        facts.put("protocol", PhpString.of(session.getProtocol()));
        facts.put("cipher_name", PhpString.of(session.getCipherSuite()));
        facts.put("cipher_bits", session.getCipherSuite().contains("_128_") ? 128L : 256L);
        facts.put("cipher_version", PhpString.of(session.getProtocol()));
        return facts;
    }

    void close() {
        try {
            secured.shutdownOutput();
        } catch (IOException peerGone) { // The farewell is a courtesy.
        }
    }
}
