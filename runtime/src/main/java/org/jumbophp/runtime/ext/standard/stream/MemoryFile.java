package org.jumbophp.runtime.ext.standard.stream;

import java.util.Arrays;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.Allocator;
import org.jumbophp.runtime.memory.Block;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileStatus.Field;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OsException;

/** A file in the request's allocator. */
final class MemoryFile implements OpenFile {
    private static final int SMALLEST_CAPACITY = 256;
    private static final int LARGEST_SIZE = Integer.MAX_VALUE - 16;

    private final Allocator allocator = Request.current().core.allocator();
    private Block block = allocator.allocate(SMALLEST_CAPACITY);
    private int size;
    private long position;

    @Override
    public int read(byte[] target, int offset, int length) {
        int count = (int) Math.max(0, Math.min(length, size - position));
        if (count > 0) {
            System.arraycopy(block.bytes, block.offset + (int) position, target, offset, count);
            position += count;
        }
        return count;
    }

    @Override
    public int write(byte[] source, int offset, int length) {
        if (position > size) {
            truncate(position);
        }
        reserve(position + length);
        System.arraycopy(source, offset, block.bytes, block.offset + (int) position, length);
        position += length;
        size = Math.max(size, (int) position);
        return length;
    }

    private void reserve(long capacity) {
        if (capacity > block.capacity) {
            MemoryLimit.checkAllocation(capacity, capacity > LARGEST_SIZE);
            Block larger =
                    allocator.allocate((int) Math.min(LARGEST_SIZE, Math.max(capacity, block.capacity * 3L / 2)));
            System.arraycopy(block.bytes, block.offset, larger.bytes, larger.offset, size);
            allocator.free(block);
            block = larger;
        }
    }

    @Override
    public long seek(long offset, int whence) throws OsException {
        long target = offset + (whence == SEEK_SET ? 0 : whence == SEEK_END ? size : position);
        if (whence < SEEK_SET || whence > SEEK_END) {
            throw new OsException(Errno.ESPIPE);
        }
        position = Math.max(0, target);
        if (target < 0) {
            throw new OsException(Errno.EINVAL);
        }
        return position;
    }

    @Override
    public void truncate(long newSize) {
        reserve(newSize);
        if (newSize > size) {
            Arrays.fill(block.bytes, block.offset + size, block.offset + (int) newSize, (byte) 0);
        } else {
            position = Math.min(position, newSize);
        }
        size = (int) newSize;
    }

    /** Gives another file the same contents and position. */
    void copyTo(OpenFile file) throws OsException {
        int written = 0;
        while (written < size) {
            written += file.write(block.bytes, block.offset + written, size - written);
        }
        file.seek(position, SEEK_SET);
    }

    @Override
    public FileStatus status() {
        FileStatus status = new FileStatus().set(Field.SIZE, size).set(Field.MODE, FileStatus.REGULAR | 0666);
        return status.set(Field.DEV, 12)
                .set(Field.NLINK, 1)
                .set(Field.RDEV, -1)
                .set(Field.BLKSIZE, -1)
                .set(Field.BLOCKS, -1);
    }

    @Override
    public void close() {
        allocator.free(block);
    }
}
