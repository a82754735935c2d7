package org.jumbophp.runtime.packed;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;

/** A packed file that is open for reading. */
final class PackedReader implements OpenFile {
    private final byte[] contents;
    private final FileStatus status;
    private final FileSystem files;
    private final String path;
    private @Nullable Descriptor descriptor;
    private long position;

    PackedReader(byte[] contents, FileStatus status, FileSystem files, String path) {
        this.contents = contents;
        this.status = status;
        this.files = files;
        this.path = path;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws OsException {
        if (status.isDirectory()) {
            throw new OsException(Errno.EISDIR);
        }
        int start = (int) Math.min(position, contents.length);
        int count = Math.min(length, contents.length - start);
        System.arraycopy(contents, start, target, offset, count);
        position += count;
        return count;
    }

    @Override
    public int write(byte[] source, int offset, int length) throws OsException {
        throw new OsException(Errno.EBADF);
    }

    @Override
    public long seek(long offset, int whence) throws OsException {
        long target = offset + (whence == SEEK_END ? contents.length : whence == SEEK_CURRENT ? position : 0);
        if (target < 0) {
            throw new OsException(Errno.EINVAL);
        }
        position = target;
        return position;
    }

    @Override
    public FileStatus status() {
        return status;
    }

    /** Other processes can only see an exclusive lock on a file that is on disk. */
    @Override
    public void lock(int operation) throws OsException {
        if (descriptor != null || (operation & LOCK_EXCLUSIVE) != 0) {
            descriptor().lock(operation);
        }
    }

    @Override
    public Descriptor descriptor() throws OsException {
        if (descriptor == null) {
            files.materialize(path);
            descriptor = Descriptor.open(path, OpenFlags.READ_ONLY, 0);
        }
        return descriptor;
    }

    @Override
    public void close() {
        if (descriptor != null) {
            descriptor.close();
        }
    }
}
