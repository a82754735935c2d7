package org.jumbophp.runtime.ext.standard.net;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamConstants;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.NativeSocket;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;

/** A stream over a socket, in the clear or through TLS. */
public final class SocketStream extends Stream {
    final NativeSocket socket;
    private final String kind;
    private long timeoutMilliseconds = 1000 * Request.current().core.number("default_socket_timeout");
    private boolean blocks = true;
    private boolean timedOut;
    /** How much of an HTTP body has come, or -1 when nobody is to be told. */
    private long transferred = -1;

    private long expectedSize;
    boolean isPersistent;

    @Nullable
    TlsSession tls;
    /** The name that the script connected to, which a certificate must bear. */
    String host = "";

    public SocketStream(NativeSocket socket, String kind) {
        super("r+");
        this.socket = socket;
        this.kind = kind;
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    protected String openTypeName() {
        return isPersistent ? "persistent stream" : "stream";
    }

    private boolean await(int event, boolean waits) throws OsException {
        timedOut = waits && !socket.await(event, timeoutMilliseconds);
        return !timedOut;
    }

    /** Reads below TLS. It fails with EAGAIN when nothing comes in time. */
    int receive(byte[] target, int offset, int length) throws OsException {
        timedOut = false;
        while (true) {
            try {
                return socket.receive(target, offset, length, NativeSocket.DO_NOT_WAIT);
            } catch (OsException failure) {
                if (failure.errno != Errno.EAGAIN || !blocks || !await(Descriptor.READABLE, true)) {
                    throw failure;
                }
            }
        }
    }

    /** Writes below TLS, and returns 0 if it may not wait and there is no room. */
    int send(byte[] source, int offset, int length, boolean waits) throws OsException {
        while (true) {
            try {
                return socket.send(source, offset, length, NativeSocket.DO_NOT_WAIT, null);
            } catch (OsException failure) {
                if (failure.errno != Errno.EAGAIN || !await(Descriptor.WRITABLE, waits)) {
                    throw failure;
                }
                if (!waits) {
                    return 0;
                }
            }
        }
    }

    @Override
    protected int readRaw(byte[] target, int offset, int length) {
        try {
            int count = tls != null ? tls.read(target, offset, length) : receive(target, offset, length);
            ended |= count == 0;
            reportProgress(count);
            return count;
        } catch (OsException failure) {
            ended |= failure.errno != Errno.EAGAIN;
            return ended || timedOut ? FAILED : 0;
        }
    }

    @Override
    protected int writeRaw(byte[] source, int offset, int length) {
        try {
            return tls != null ? tls.write(source, offset, length) : send(source, offset, length, blocks);
        } catch (OsException failure) {
            Errors.builtinNotice(
                    "Send of " + length + " bytes failed with errno=" + failure.errno + " " + failure.getMessage());
            return FAILED;
        }
    }

    @Override
    protected boolean probeEnd() {
        try {
            return !hasPendingInput()
                    && socket.await(Descriptor.READABLE, 0)
                    && socket.receive(new byte[1], 0, 1, NativeSocket.PEEK | NativeSocket.DO_NOT_WAIT) == 0;
        } catch (OsException failure) {
            return failure.errno != Errno.EAGAIN;
        }
    }

    @Override
    public boolean hasPendingInput() {
        return super.hasPendingInput() || (tls != null && tls.hasPendingInput());
    }

    boolean blocks() {
        return blocks;
    }

    @Override
    public boolean setBlocking(boolean blocking) {
        try {
            socket.setBlocking(blocking);
            blocks = blocking;
            return true;
        } catch (OsException failure) {
            return false;
        }
    }

    @Override
    public boolean setTimeout(long seconds, long microseconds) {
        timeoutMilliseconds = seconds < 0 ? -1 : Math.min(seconds, Integer.MAX_VALUE) * 1000 + microseconds / 1000;
        timedOut = false;
        return true;
    }

    @Override
    public @Nullable FileStatus status() {
        try {
            return socket.status();
        } catch (OsException failure) {
            return null;
        }
    }

    @Override
    public @Nullable Descriptor descriptor(boolean forSelect) {
        return tls == null || forSelect ? socket : null;
    }

    @Override
    public void describe(PhpArray metadata) {
        if (tls != null) {
            metadata.put("crypto", tls.describe());
        }
        metadata.put("timed_out", timedOut);
        metadata.put("blocked", blocks);
        metadata.put("eof", ended);
    }

    @Override
    protected void closeRaw() {
        if (tls != null) {
            tls.close();
        }
        socket.close();
    }

    /** Makes what is left of an HTTP response look like a stream of its own. */
    void startBody(String openMode, long size) {
        mode = openMode;
        position = 0;
        transferred = 0;
        expectedSize = size;
        reportProgress(0);
        if (unreadBytes() > 0) {
            reportProgress(unreadBytes());
        }
    }

    private void reportProgress(int count) {
        if (transferred >= 0 && context() != null) {
            transferred += count;
            context()
                    .announce(
                            ended ? StreamConstants.STREAM_NOTIFY_COMPLETED : StreamConstants.STREAM_NOTIFY_PROGRESS,
                            null,
                            0,
                            transferred,
                            expectedSize);
        }
    }
}
