package org.jumbophp.runtime.packed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;

/** A packed file that is open for reading. One that is read in order is never held whole. */
final class PackedReader implements OpenFile {
    private final PackedTree tree;
    private final PackedFile file;
    private final FileStatus status;
    private final FileSystem files;
    private @Nullable InputStream stream;
    private long streamPosition;
    /** All of a deflated file, once a seek has gone back in it. */
    private byte @Nullable [] contents;

    private @Nullable Descriptor descriptor;
    private long position;

    PackedReader(PackedTree tree, PackedFile file, FileStatus status, FileSystem files) {
        this.tree = tree;
        this.file = file;
        this.status = status;
        this.files = files;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws OsException {
        if (status.isDirectory()) {
            throw new OsException(Errno.EISDIR);
        }
        int count = (int) Math.min(length, file.size() - position);
        if (count <= 0) {
            return 0;
        }
        try {
            moveStream().readNBytes(target, offset, count);
        } catch (IOException damaged) {
            throw OsException.of(damaged);
        }
        position += count;
        streamPosition = position;
        return count;
    }

    private InputStream moveStream() throws IOException {
        if (stream == null || position < streamPosition) {
            if (stream != null && contents == null && !file.has(PackedFile.RAW)) {
                contents = tree.contents(file);
            }
            closeStream();
            stream = contents != null ? new ByteArrayInputStream(contents) : tree.open(file);
            streamPosition = 0;
        }
        stream.skipNBytes(position - streamPosition);
        return stream;
    }

    private void closeStream() {
        try {
            if (stream != null) {
                stream.close();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public int write(byte[] source, int offset, int length) throws OsException {
        throw new OsException(Errno.EBADF);
    }

    @Override
    public long seek(long offset, int whence) throws OsException {
        long target = offset + (whence == SEEK_END ? file.size() : whence == SEEK_CURRENT ? position : 0);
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
            files.materialize(file.path());
            descriptor = Descriptor.open(file.path(), OpenFlags.READ_ONLY, 0);
        }
        return descriptor;
    }

    @Override
    public void close() {
        closeStream();
        if (descriptor != null) {
            descriptor.close();
        }
    }
}
