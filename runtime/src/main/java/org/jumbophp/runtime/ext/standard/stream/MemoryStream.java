package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileStatus.Field;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code php://memory}, and {@code php://temp}, which moves to a temporary file when it grows past a limit. */
public class MemoryStream extends Stream {
    public static final long DEFAULT_LIMIT = 2 * 1024 * 1024;
    public static final long NEVER_MOVES = -1;

    private final long limit;
    private final boolean appends;
    private OpenFile file = new MemoryFile();
    private @Nullable String temporaryPath;
    private boolean readOnly;

    public MemoryStream(String mode, long limit) {
        super(mode.indexOf('a') >= 0 ? "a+b" : mode.indexOf('w') >= 0 || mode.indexOf('+') >= 0 ? "w+b" : "rb");
        this.limit = limit;
        appends = this.mode.startsWith("a");
        readOnly = this.mode.startsWith("r");
        isBuffered = false;
        if (limit != NEVER_MOVES) {
            Request.current().objects.skipResourceIds(1);
        }
    }

    /** Gives the stream what it starts with, even if it is read-only. */
    public final void preload(PhpString contents) {
        boolean wasReadOnly = readOnly;
        readOnly = false;
        int written = 0;
        while (written < contents.length() && written >= 0) {
            int count = store(contents.bytes(), written, contents.length() - written);
            written = count <= 0 ? FAILED : written + count;
        }
        readOnly = wasReadOnly;
        seekRaw(0, OpenFile.SEEK_SET);
    }

    @Override
    public String kind() {
        return limit == NEVER_MOVES ? "MEMORY" : "TEMP";
    }

    @Override
    protected int readRaw(byte[] target, int offset, int length) {
        try {
            int count = file.read(target, offset, length);
            boolean fellShort = count < length
                    && (temporaryPath == null
                            || file.seek(0, OpenFile.SEEK_CURRENT)
                                    >= file.status().size());
            ended |= count == 0 || (limit != NEVER_MOVES && fellShort);
            return count;
        } catch (OsException failure) {
            return FAILED;
        }
    }

    @Override
    protected int writeRaw(byte[] source, int offset, int length) {
        return store(source, offset, length);
    }

    private int store(byte[] source, int offset, int length) {
        if (readOnly) {
            return FAILED;
        }
        try {
            long at = appends ? file.seek(0, OpenFile.SEEK_END) : position;
            if (limit != NEVER_MOVES && at + length >= limit && !moveToDisk()) {
                return 0;
            }
            return file.write(source, offset, length);
        } catch (OsException failure) {
            return FAILED;
        }
    }

    private boolean moveToDisk() throws OsException {
        if (file instanceof MemoryFile memory) {
            TemporaryFile made = TemporaryFile.create(TemporaryFile.directory(), "php");
            if (made == null) {
                Errors.builtinWarning(
                        "Unable to create temporary file, Check permissions in temporary files directory.");
                return false;
            }
            file = made.file();
            temporaryPath = made.path();
            memory.copyTo(file);
            memory.close();
        }
        return true;
    }

    @Override
    protected boolean seekRaw(long offset, int whence) {
        try {
            position = file.seek(offset, whence);
            return true;
        } catch (OsException failure) {
            position = failure.errno == Errno.EINVAL && temporaryPath == null ? -1 : position;
            return false;
        }
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    protected boolean readsFully() {
        return true;
    }

    @Override
    public @Nullable FileStatus status() {
        try {
            return readOnly ? file.status().set(Field.MODE, FileStatus.REGULAR | 0444) : file.status();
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
        try {
            if (!readOnly) {
                file.truncate(size);
            }
            return !readOnly;
        } catch (OsException failure) {
            return false;
        }
    }

    @Override
    public @Nullable Descriptor descriptor(boolean forSelect) {
        try {
            Descriptor descriptor = limit != NEVER_MOVES && moveToDisk() ? file.descriptor() : null;
            if (descriptor != null) {
                descriptor.seek(Math.max(0, position), OpenFile.SEEK_SET);
            }
            return descriptor;
        } catch (OsException failure) {
            return null;
        }
    }

    @Override
    public void describe(PhpArray metadata) {
        if (limit == NEVER_MOVES) {
            super.describe(metadata);
        }
    }

    @Override
    protected void closeRaw() {
        file.close();
        if (temporaryPath != null) {
            TemporaryFile.delete(temporaryPath);
        }
    }
}
