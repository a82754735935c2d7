package org.jumbophp.runtime.os;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The C library of Linux, for what Java has no call for: locks, pipes, child processes, sockets and identities. Loading
 * it costs about a tenth of a second, so ordinary file access stays clear of it.
 */
public final class Libc {
    static {
        Native.register(Libc.class, Platform.C_LIBRARY_NAME);
    }

    private Libc() {}

    /** Passes a result on, unless it is the -1 of a failed call. */
    public static int check(long result) throws OsException {
        if (result == -1) {
            throw new OsException(errno());
        }
        return (int) result;
    }

    public static int errno() {
        return Native.getLastError();
    }

    static boolean wasInterrupted(long result) {
        return result == -1 && errno() == Errno.EINTR;
    }

    /** A C string of the same bytes. */
    public static byte[] string(String bytes) {
        return Arrays.copyOf(bytes.getBytes(StandardCharsets.ISO_8859_1), bytes.length() + 1);
    }

    public static String text(byte[] bytes, int offset) {
        int end = offset;
        while (end < bytes.length && bytes[end] != 0) {
            end++;
        }
        return new String(bytes, offset, end - offset, StandardCharsets.ISO_8859_1);
    }

    public static String text(@Nullable Pointer string) {
        return string == null ? "" : string.getString(0, "ISO-8859-1");
    }

    /** Calls a function that is too rare to bind ahead of time. */
    public static int call(String name, @Nullable Object... arguments) {
        return NativeLibrary.getInstance(Platform.C_LIBRARY_NAME)
                .getFunction(name)
                .invokeInt(arguments);
    }

    public static long callForLong(String name, @Nullable Object... arguments) {
        return NativeLibrary.getInstance(Platform.C_LIBRARY_NAME)
                .getFunction(name)
                .invokeLong(arguments);
    }

    public static @Nullable Pointer callForPointer(String name, @Nullable Object... arguments) {
        return NativeLibrary.getInstance(Platform.C_LIBRARY_NAME)
                .getFunction(name)
                .invokePointer(arguments);
    }

    static native int open(byte[] path, int flags, int permissions);

    static native int close(int descriptor);

    static native long read(int descriptor, byte[] target, long length);

    static native long write(int descriptor, byte[] source, long length);

    static native long lseek(int descriptor, long offset, int whence);

    static native int flock(int descriptor, int operation);

    static native int fcntl(int descriptor, int command, int argument);

    static native int poll(int[] requests, long count, int milliseconds);

    static native long recvfrom(int socket, byte[] target, long length, int flags, byte[] address, int[] addressLength);

    static native long sendto(
            int socket, byte[] source, long length, int flags, byte @Nullable [] address, int addressLength);
}
