package org.jumbophp.runtime.os;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A native file descriptor. Child processes get it only when it is handed to them. */
public class Descriptor implements OpenFile {
    public static final int READABLE = 1;
    public static final int URGENT = 2;
    public static final int WRITABLE = 4;

    /** An error or a hang-up, which a wait reports whether or not it was asked to. */
    public static final int ENDED = 8 | 16 | 32;

    static final int MAX_TRANSFER = 1 << 16;

    private static final int GET_FLAGS = 3;
    private static final int SET_FLAGS = 4;
    private static final int DUPLICATE_CLOSE_ON_EXEC = 1030;

    public final int number;

    /** Closing twice could hit a descriptor that another thread has just been given. */
    private boolean closed;

    public Descriptor(int number) {
        this.number = number;
    }

    public static Descriptor open(String path, int flags, int permissions) throws OsException {
        return new Descriptor(Libc.check(Libc.open(Libc.string(path), flags | OpenFlags.CLOSE_ON_EXEC, permissions)));
    }

    /** The end that reads, then the end that writes. */
    public static Descriptor[] pipe() throws OsException {
        int[] ends = new int[2];
        Libc.check(Libc.call("pipe2", ends, OpenFlags.CLOSE_ON_EXEC));
        return new Descriptor[] {new Descriptor(ends[0]), new Descriptor(ends[1])};
    }

    /**
     * Waits until a descriptor is ready, and replaces each one's events with those that happened.
     *
     * @param milliseconds negative to wait for ever
     */
    public static int poll(List<Descriptor> descriptors, int[] events, long milliseconds) throws OsException {
        int[] requests = new int[events.length * 2];
        for (int i = 0; i < events.length; i++) {
            requests[2 * i] = descriptors.get(i).number;
            requests[2 * i + 1] = events[i];
        }
        int ready;
        do {
            ready = Libc.poll(requests, events.length, (int) Math.max(-1, Math.min(milliseconds, Integer.MAX_VALUE)));
        } while (Libc.wasInterrupted(ready));
        for (int i = 0; i < events.length; i++) {
            events[i] = requests[2 * i + 1] >>> 16;
        }
        return Libc.check(ready);
    }

    /** Whether the event, or the end, came in time. */
    public final boolean await(int event, long milliseconds) throws OsException {
        return poll(List.of(this), new int[] {event}, milliseconds) > 0;
    }

    /** A copy, with the lowest free number from the given one up. */
    public final Descriptor duplicate(int lowest) throws OsException {
        return new Descriptor(Libc.check(Libc.fcntl(number, DUPLICATE_CLOSE_ON_EXEC, lowest)));
    }

    public final void setBlocking(boolean blocking) throws OsException {
        int flags = Libc.check(Libc.fcntl(number, GET_FLAGS, 0)) & ~OpenFlags.NON_BLOCKING;
        Libc.check(Libc.fcntl(number, SET_FLAGS, blocking ? flags : flags | OpenFlags.NON_BLOCKING));
    }

    public final boolean isTerminal() {
        return Libc.call("isatty", number) == 1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws OsException {
        byte[] received = new byte[Math.min(length, MAX_TRANSFER)];
        long count;
        do {
            count = Libc.read(number, received, received.length);
        } while (Libc.wasInterrupted(count));
        System.arraycopy(received, 0, target, offset, Libc.check(count));
        return (int) count;
    }

    @Override
    public int write(byte[] source, int offset, int length) throws OsException {
        byte[] piece = Arrays.copyOfRange(source, offset, offset + Math.min(length, MAX_TRANSFER));
        long count;
        do {
            count = Libc.write(number, piece, piece.length);
        } while (Libc.wasInterrupted(count));
        return Libc.check(count);
    }

    @Override
    public long seek(long offset, int whence) throws OsException {
        long position = Libc.lseek(number, offset, whence);
        Libc.check(position);
        return position;
    }

    @Override
    public void truncate(long size) throws OsException {
        Libc.check(Libc.call("ftruncate", number, size));
    }

    @Override
    public void sync(boolean withMetadata) throws OsException {
        Libc.check(Libc.call(withMetadata ? "fsync" : "fdatasync", number));
    }

    @Override
    public void lock(int operation) throws OsException {
        int result;
        do {
            result = Libc.flock(number, operation);
        } while (Libc.wasInterrupted(result));
        Libc.check(result);
    }

    @Override
    public FileStatus status() throws OsException {
        try {
            return new DiskStatus(Path.of("/dev/fd/" + number));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public Descriptor descriptor() {
        return this;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            Libc.close(number);
        }
    }

    /** A pseudo-terminal: the end that controls it, then the end that a program uses. */
    public static Descriptor[] terminalPair() throws OsException {
        int[] master = new int[1];
        int[] slave = new int[1];
        Libc.check(Libc.call("openpty", master, slave, null, null, null));
        return new Descriptor[] {new Descriptor(master[0]), new Descriptor(slave[0])};
    }
}
