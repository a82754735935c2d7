package org.jumbophp.runtime.ext.pdopgsql;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import javax.net.SocketFactory;

/** Makes Unix domain sockets for PostgreSQL's JDBC driver, which creates this class by name. */
public final class LocalSockets extends SocketFactory {
    private final String path;

    public LocalSockets(String path) {
        this.path = path;
    }

    @Override
    public Socket createSocket() throws IOException {
        return new Connected(SocketChannel.open(UnixDomainSocketAddress.of(path)));
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket();
    }

    /** The superclass keeps the options, of which only the time limit has an effect. */
    private static final class Connected extends Socket {
        private final SocketChannel channel;
        private final Selector readiness = Selector.open();

        Connected(SocketChannel channel) throws IOException {
            this.channel = channel;
            channel.configureBlocking(false);
        }

        private void await(int operation) throws IOException {
            channel.register(readiness, operation);
            if (readiness.select(key -> {}, getSoTimeout()) == 0 && getSoTimeout() > 0) {
                throw new SocketTimeoutException("Timed out");
            }
        }

        @Override
        public boolean isConnected() {
            return true;
        }

        @Override
        public InputStream getInputStream() {
            return new InputStream() {
                @Override
                public int read() throws IOException {
                    byte[] one = new byte[1];
                    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
                }

                @Override
                public int read(byte[] target, int offset, int length) throws IOException {
                    int count;
                    while ((count = channel.read(ByteBuffer.wrap(target, offset, length))) == 0 && length > 0) {
                        await(SelectionKey.OP_READ);
                    }
                    return count;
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
                    for (ByteBuffer rest = ByteBuffer.wrap(source, offset, length); rest.hasRemaining(); ) {
                        if (channel.write(rest) == 0) {
                            await(SelectionKey.OP_WRITE);
                        }
                    }
                }
            };
        }

        @Override
        public synchronized void close() throws IOException {
            readiness.close();
            channel.close();
            super.close();
        }
    }
}
