package org.jumbophp.runtime.os;

import org.jspecify.annotations.Nullable;

/** An open file, pipe or device. What a kind cannot do fails as the system call would. */
public interface OpenFile {
    int SEEK_SET = 0;
    int SEEK_CURRENT = 1;
    int SEEK_END = 2;
    int LOCK_SHARED = 1;
    int LOCK_EXCLUSIVE = 2;
    int LOCK_NON_BLOCKING = 4;
    int LOCK_RELEASE = 8;

    /** Returns 0 at the end. */
    int read(byte[] target, int offset, int length) throws OsException;

    int write(byte[] source, int offset, int length) throws OsException;

    FileStatus status() throws OsException;

    void close();

    /** Returns the new position. */
    default long seek(long offset, int whence) throws OsException {
        throw new OsException(Errno.ESPIPE);
    }

    default void truncate(long size) throws OsException {
        throw new OsException(Errno.EINVAL);
    }

    default void sync(boolean withMetadata) throws OsException {
        throw new OsException(Errno.EINVAL);
    }

    default void lock(int operation) throws OsException {}

    /** The file as native code and child processes can use it, if they can. It lasts until this is closed. */
    default @Nullable Descriptor descriptor() throws OsException {
        return null;
    }

    /** How long a regular file is, as cheaply as that can be known. */
    default long size() throws OsException {
        return status().size();
    }
}
