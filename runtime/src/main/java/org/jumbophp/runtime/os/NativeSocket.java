package org.jumbophp.runtime.os;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A socket. An address is the bytes of a {@code sockaddr}. */
public final class NativeSocket extends Descriptor {
    public static final int UNIX = 1;
    public static final int INTERNET = 2;
    public static final int INTERNET_6 = 10;
    public static final int STREAM = 1;
    public static final int DATAGRAM = 2;
    public static final int PEEK = 2;
    public static final int DO_NOT_WAIT = 0x40;
    public static final int SOCKET_LEVEL = 1;
    private static final int NO_SIGNAL = 0x4000;
    private static final int PENDING_ERROR = 4;
    private static final int MAX_ADDRESS = 128;

    /** Where the last bytes that were received came from. */
    private byte[] sender = {};

    private NativeSocket(int number) {
        super(number);
    }

    public static NativeSocket create(int family, int type) throws OsException {
        return new NativeSocket(Libc.check(Libc.call("socket", family, type | OpenFlags.CLOSE_ON_EXEC, 0)));
    }

    public static NativeSocket[] pair(int family, int type, int protocol) throws OsException {
        int[] ends = new int[2];
        Libc.check(Libc.call("socketpair", family, type | OpenFlags.CLOSE_ON_EXEC, protocol, ends));
        return new NativeSocket[] {new NativeSocket(ends[0]), new NativeSocket(ends[1])};
    }

    public void setOption(int level, int option, boolean on) {
        Libc.call("setsockopt", number, level, option, new int[] {on ? 1 : 0}, Integer.BYTES);
    }

    public void bind(byte[] address) throws OsException {
        Libc.check(Libc.call("bind", number, address, address.length));
    }

    public void listen(int backlog) throws OsException {
        Libc.check(Libc.call("listen", number, backlog));
    }

    /** Starts to connect, which leaves the socket not blocking. */
    public void beginConnecting(byte[] address) throws OsException {
        setBlocking(false);
        if (Libc.call("connect", number, address, address.length) < 0 && Libc.errno() != Errno.EINPROGRESS) {
            throw new OsException(Libc.errno());
        }
    }

    public void finishConnecting(long milliseconds) throws OsException {
        int[] error = {Errno.ETIMEDOUT};
        if (await(WRITABLE, milliseconds)) {
            Libc.call("getsockopt", number, SOCKET_LEVEL, PENDING_ERROR, error, new int[] {Integer.BYTES});
        }
        if (error[0] != 0) {
            throw new OsException(error[0]);
        }
        setBlocking(true);
    }

    public NativeSocket accept(long milliseconds) throws OsException {
        if (!await(READABLE, milliseconds)) {
            throw new OsException(Errno.ETIMEDOUT);
        }
        return new NativeSocket(Libc.check(Libc.call("accept4", number, null, null, OpenFlags.CLOSE_ON_EXEC)));
    }

    /** Empty when there is none. */
    public byte[] address(boolean remote) {
        byte[] address = new byte[MAX_ADDRESS];
        int[] length = {address.length};
        return Arrays.copyOf(
                address,
                Libc.call(remote ? "getpeername" : "getsockname", number, address, length) < 0 ? 0 : length[0]);
    }

    public int receive(byte[] target, int offset, int length, int flags) throws OsException {
        byte[] received = new byte[Math.min(length, MAX_TRANSFER)];
        byte[] address = new byte[MAX_ADDRESS];
        int[] addressLength = {address.length};
        int count = Libc.check(Libc.recvfrom(number, received, received.length, flags, address, addressLength));
        System.arraycopy(received, 0, target, offset, count);
        sender = Arrays.copyOf(address, addressLength[0]);
        return count;
    }

    public byte[] sender() {
        return sender.clone();
    }

    public int send(byte[] source, int offset, int length, int flags, byte @Nullable [] address) throws OsException {
        byte[] piece = Arrays.copyOfRange(source, offset, offset + Math.min(length, 4 * MAX_TRANSFER));
        return Libc.check(Libc.sendto(
                number, piece, piece.length, flags | NO_SIGNAL, address, address == null ? 0 : address.length));
    }

    public boolean shutdown(int directions) {
        return Libc.call("shutdown", number, directions) == 0;
    }
}
