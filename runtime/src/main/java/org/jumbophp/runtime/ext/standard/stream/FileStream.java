package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;

/** A stream over a file, a pipe or a device. */
public class FileStream extends Stream {
    protected final OpenFile file;

    private final StatusCache statusCache = FileGlobals.get().statusCache;
    private @Nullable Boolean seekable;
    private boolean blocks = true;

    public FileStream(OpenFile file, String mode) {
        super(mode);
        this.file = file;
    }

    FileStream(OpenFile file, String mode, int reservedId) {
        super(mode, reservedId);
        this.file = file;
    }

    @Override
    public String kind() {
        return "STDIO";
    }

    @Override
    protected int readRaw(byte[] target, int offset, int length) {
        statusCache.clear();
        try {
            if (!blocks && !isReady(Descriptor.READABLE)) {
                return 0;
            }
            int count = file.read(target, offset, length);
            ended = count == 0;
            return count;
        } catch (OsException failure) {
            ended |= failure.errno != Errno.EBADF && failure.errno != Errno.EAGAIN;
            return report("Read", length, failure);
        }
    }

    private boolean isReady(int event) throws OsException {
        Descriptor descriptor = isSeekable() ? null : file.descriptor();
        return descriptor == null || descriptor.await(event, 0);
    }

    @Override
    protected int writeRaw(byte[] source, int offset, int length) {
        statusCache.clear();
        try {
            return file.write(source, offset, length);
        } catch (OsException failure) {
            return report("Write", length, failure);
        }
    }

    private static int report(String action, int length, OsException failure) {
        if (failure.errno == Errno.EAGAIN) {
            return 0;
        }
        Errors.builtinNotice(
                action + " of " + length + " bytes failed with errno=" + failure.errno + " " + failure.getMessage());
        return FAILED;
    }

    @Override
    protected boolean seekRaw(long offset, int whence) {
        try {
            position = file.seek(offset, whence);
            return true;
        } catch (OsException failure) {
            // The file's own offset may be ahead, by what was buffered.
            return unreadBytes() > 0 && restoreOffset();
        }
    }

    private boolean restoreOffset() {
        try {
            file.seek(position, OpenFile.SEEK_SET);
        } catch (OsException failure) {
            seekable = false;
        }
        return false;
    }

    @Override
    public boolean isSeekable() {
        if (seekable == null) {
            FileStatus status = status();
            int type = status == null ? FileStatus.FIFO : status.type();
            seekable = type != FileStatus.FIFO
                    && type != FileStatus.SOCKET
                    && !(type == FileStatus.CHARACTER_DEVICE && isTerminal());
        }
        return seekable;
    }

    @Override
    protected boolean readsFully() {
        return wrapper instanceof PlainWrapper;
    }

    @Override
    protected boolean flushRaw() {
        statusCache.clear();
        return true;
    }

    public boolean sync(boolean withMetadata) {
        try {
            flush();
            file.sync(withMetadata);
            return true;
        } catch (OsException failure) {
            return false;
        }
    }

    @Override
    public @Nullable FileStatus status() {
        try {
            return file.status();
        } catch (OsException failure) {
            return null;
        }
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long size) {
        statusCache.clear();
        try {
            file.truncate(size);
            return true;
        } catch (OsException failure) {
            return false;
        }
    }

    @Override
    public boolean canLock() {
        return true;
    }

    @Override
    public int lock(int operation) {
        try {
            file.lock(operation);
            return 0;
        } catch (OsException failure) {
            return failure.errno;
        }
    }

    @Override
    public boolean setBlocking(boolean blocking) {
        try {
            if (file instanceof Descriptor descriptor) {
                descriptor.setBlocking(blocking);
            }
            blocks = blocking;
            return true;
        } catch (OsException failure) {
            return false;
        }
    }

    @Override
    public @Nullable Descriptor descriptor(boolean forSelect) {
        try {
            Descriptor descriptor = file.descriptor();
            if (descriptor != null
                    && !forSelect
                    && !descriptor.equals(file)
                    && !(file instanceof StandardFile)
                    && isSeekable()) {
                descriptor.seek(position, OpenFile.SEEK_SET);
            }
            return descriptor;
        } catch (OsException failure) {
            return null;
        }
    }

    @Override
    public boolean isTerminal() {
        if (file instanceof StandardFile standard) {
            return standard.isTerminal();
        }
        FileStatus status = status();
        Descriptor device = status != null && status.type() == FileStatus.CHARACTER_DEVICE ? descriptor(true) : null;
        return device != null && device.isTerminal();
    }

    /** The standard stream that this is: 0, 1 or 2, or else -1. */
    public final int standardNumber() {
        return file instanceof StandardFile standard ? standard.number() : -1;
    }

    @Override
    public void describe(PhpArray metadata) {
        metadata.put("timed_out", false);
        metadata.put("blocked", blocks);
        metadata.put("eof", ended);
    }

    @Override
    protected void closeRaw() {
        file.close();
    }

    @Override
    protected long sizeHint() {
        try {
            return file.size();
        } catch (OsException failure) {
            return 0;
        }
    }
}
