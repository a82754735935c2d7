package org.jumbophp.runtime.os;

/** What {@code stat} says of a file. Times are in seconds. */
public class FileStatus {
    public static final int TYPE_MASK = 0170000;
    public static final int FIFO = 0010000;
    public static final int CHARACTER_DEVICE = 0020000;
    public static final int DIRECTORY = 0040000;
    public static final int BLOCK_DEVICE = 0060000;
    public static final int REGULAR = 0100000;
    public static final int LINK = 0120000;
    public static final int SOCKET = 0140000;

    /** In the order of PHP's array. */
    public enum Field {
        DEV,
        INO,
        MODE,
        NLINK,
        UID,
        GID,
        RDEV,
        SIZE,
        ATIME,
        MTIME,
        CTIME,
        BLKSIZE,
        BLOCKS
    }

    private final long[] values = new long[Field.BLOCKS.ordinal() + 1];

    public long get(Field field) {
        return values[field.ordinal()];
    }

    public final FileStatus set(Field field, long value) {
        values[field.ordinal()] = value;
        return this;
    }

    public final FileStatus setSize(long size) {
        return set(Field.SIZE, size).set(Field.BLKSIZE, 4096).set(Field.BLOCKS, (size + 4095) / 4096 * 8);
    }

    public int type() {
        return (int) get(Field.MODE) & TYPE_MASK;
    }

    public final boolean isDirectory() {
        return type() == DIRECTORY;
    }

    public final long size() {
        return get(Field.SIZE);
    }
}
