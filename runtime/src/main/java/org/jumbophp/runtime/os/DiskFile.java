package org.jumbophp.runtime.os;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.FileStatus.Field;

/** A file that is open on disk, through a channel. Locks and child processes get a second, native descriptor. */
final class DiskFile implements OpenFile {
    private static final int DEFAULT_PERMISSIONS = 0666;

    /** The JVM copies each transfer through a native buffer of its size, which it keeps. */
    private static final int MAX_TRANSFER = 1 << 18;

    private final Path path;
    private final int flags;
    private final FileChannel writer;

    /** The writer, unless the file is open to read and append, which one channel cannot do. */
    private final FileChannel reader;

    private @Nullable Descriptor descriptor;

    DiskFile(Path path, int flags, int permissions) throws IOException {
        this.path = path;
        this.flags = flags;
        writer = permissions == DEFAULT_PERMISSIONS || !has(OpenFlags.CREATE)
                ? FileChannel.open(path, options())
                : FileChannel.open(path, options(), Disk.attributeOf(permissions));
        reader = has(OpenFlags.APPEND) && OpenFlags.reads(flags) ? FileChannel.open(path) : writer;
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private Set<OpenOption> options() {
        Set<OpenOption> options = new HashSet<>();
        if (has(OpenFlags.APPEND)) {
            options.add(StandardOpenOption.APPEND);
        } else if (OpenFlags.reads(flags)) {
            options.add(StandardOpenOption.READ);
        }
        if (OpenFlags.writes(flags)) {
            options.add(StandardOpenOption.WRITE);
        }
        if (has(OpenFlags.CREATE)) {
            options.add(has(OpenFlags.EXCLUSIVE) ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        }
        if (has(OpenFlags.TRUNCATE)) {
            options.add(StandardOpenOption.TRUNCATE_EXISTING);
        }
        return options;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws OsException {
        if (!OpenFlags.reads(flags)) {
            throw new OsException(Errno.EBADF);
        }
        try {
            return Math.max(0, reader.read(ByteBuffer.wrap(target, offset, Math.min(length, MAX_TRANSFER))));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public int write(byte[] source, int offset, int length) throws OsException {
        if (!OpenFlags.writes(flags)) {
            throw new OsException(Errno.EBADF);
        }
        try {
            // An append stays in one piece, so that those of other processes cannot land inside it.
            int piece = has(OpenFlags.APPEND) ? length : Math.min(length, MAX_TRANSFER);
            int written = writer.write(ByteBuffer.wrap(source, offset, piece));
            if (!reader.equals(writer) && writer.size() > 0) {
                reader.position(writer.size());
            }
            return written;
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public long seek(long offset, int whence) throws OsException {
        try {
            long base = whence == SEEK_SET ? 0 : whence == SEEK_END ? reader.size() : reader.position();
            if (base + offset < 0 || whence < SEEK_SET || whence > SEEK_END) {
                throw new OsException(Errno.EINVAL);
            }
            reader.position(base + offset);
            return base + offset;
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public void truncate(long size) throws OsException {
        if (!OpenFlags.writes(flags)) {
            throw new OsException(Errno.EINVAL);
        }
        try {
            long position = reader.position();
            if (size <= writer.size()) {
                writer.truncate(size);
            } else if (has(OpenFlags.APPEND)) {
                descriptor().truncate(size);
            } else {
                writer.write(ByteBuffer.allocate(1), size - 1);
            }
            reader.position(position);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public void sync(boolean withMetadata) throws OsException {
        try {
            writer.force(withMetadata);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    /** Java has no {@code fstat}, so all but the size comes from the path, while that lasts. */
    @Override
    public FileStatus status() throws OsException {
        try {
            if (Files.exists(path)) {
                FileStatus status = new DiskStatus(path);
                return status.type() == FileStatus.REGULAR ? status.setSize(writer.size()) : status;
            }
            return new FileStatus().set(Field.MODE, FileStatus.REGULAR | 0600).setSize(writer.size());
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    /** Java's own locks will not do: closing any other handle of the file drops them, and PHP's do not see them. */
    @Override
    public void lock(int operation) throws OsException {
        if (descriptor != null || Files.exists(path)) {
            descriptor().lock(operation);
        }
    }

    @Override
    public Descriptor descriptor() throws OsException {
        if (descriptor == null) {
            int keptFlags = flags & (OpenFlags.WRITE_ONLY | OpenFlags.READ_WRITE | OpenFlags.APPEND);
            descriptor = Descriptor.open(BytePaths.fromPath(path), keptFlags, 0);
        }
        return descriptor;
    }

    @Override
    public void close() {
        if (descriptor != null) {
            descriptor.close();
        }
        try (reader) {
            writer.close();
        } catch (IOException ignoredAsInPhp) {
            // Nothing was buffered, so nothing more can be lost.
        }
    }

    @Override
    public long size() throws OsException {
        try {
            return writer.size();
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }
}
