package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** A stream whose operations are the methods of a script's object. The object is the stream's wrapper data. */
final class UserStream extends Stream {
    private final UserHandler handler;
    private boolean seekable = true;

    UserStream(UserHandler handler, String mode) {
        super(mode);
        this.handler = handler;
    }

    void findAppendPosition() {
        if (mode.indexOf('a') >= 0) {
            seekRaw(0, OpenFile.SEEK_CURRENT);
        }
    }

    /** The method may not close the stream under the operation that called it. */
    private @Nullable Object call(String method, @Nullable Object... arguments) {
        boolean wasPinned = isPinned;
        isPinned = true;
        try {
            return handler.call(method, arguments);
        } finally {
            isPinned = wasPinned;
        }
    }

    private @Nullable Object require(String method, @Nullable Object... arguments) {
        Object result = call(method, arguments);
        if (UserHandler.isMissing(result)) {
            handler.warn(method, "is not implemented!");
            return false;
        }
        return result;
    }

    @Override
    public String kind() {
        return "user-space";
    }

    @Override
    protected int readRaw(byte[] target, int offset, int length) {
        Object result = require("stream_read", (long) length);
        if (Boolean.FALSE.equals(result)) {
            return FAILED;
        }
        PhpString data = Convert.toPhpString(result);
        if (data.length() > length) {
            handler.warn(
                    "stream_read",
                    "- read " + (data.length() - length) + " bytes more data than requested (" + data.length()
                            + " read, " + length + " max) - excess data will be lost");
        }
        int count = Math.min(length, data.length());
        System.arraycopy(data.bytes(), 0, target, offset, count);
        boolean hadEnded = ended;
        ended = true;
        Object atEnd = askEnd();
        ended = hadEnded || UserHandler.isMissing(atEnd) || Convert.toBool(atEnd);
        return UserHandler.isMissing(atEnd) ? FAILED : count;
    }

    private @Nullable Object askEnd() {
        Object atEnd = call("stream_eof");
        if (UserHandler.isMissing(atEnd)) {
            handler.warn("stream_eof", "is not implemented! Assuming EOF");
        }
        return atEnd;
    }

    @Override
    protected boolean probeEnd() {
        Object atEnd = askEnd();
        if (!UserHandler.isMissing(atEnd) && !(atEnd instanceof Boolean)) {
            handler.warn("stream_eof", "value must be of type bool, " + TypeNames.ofValue(atEnd) + " given");
        }
        return !Boolean.FALSE.equals(atEnd);
    }

    @Override
    protected int writeRaw(byte[] source, int offset, int wanted) {
        int length = Math.min(wanted, chunkSize);
        Object result = require("stream_write", PhpString.copyOf(source, offset, offset + length));
        long written = Boolean.FALSE.equals(result) ? FAILED : Convert.toLong(result);
        if (written > length) {
            handler.warn(
                    "stream_write",
                    "wrote " + (written - length) + " bytes more data than requested (" + written + " written, "
                            + length + " max)");
        }
        return (int) Math.max(FAILED, Math.min(written, length));
    }

    @Override
    protected boolean seekRaw(long offset, int whence) {
        Object moved = call("stream_seek", offset, (long) whence);
        seekable = !UserHandler.isMissing(moved);
        if (UserHandler.isTrue(moved) && require("stream_tell") instanceof Long reached) {
            position = reached;
            return true;
        }
        return false;
    }

    @Override
    public boolean isSeekable() {
        return seekable;
    }

    @Override
    protected boolean flushRaw() {
        return UserHandler.isTrue(call("stream_flush"));
    }

    @Override
    protected void closeRaw() {
        call("stream_close");
    }

    @Override
    public @Nullable FileStatus status() {
        return UserHandler.toStatus(require("stream_stat"));
    }

    @Override
    protected long sizeHint() {
        FileStatus status = UserHandler.toStatus(call("stream_stat"));
        return status == null ? 0 : status.size();
    }

    @Override
    public boolean canTruncate() {
        return Callables.isCallable(Temporaries.hold(PhpArray.of(handler.object(), PhpString.of("stream_truncate"))));
    }

    @Override
    public boolean truncate(long size) {
        Object result = require("stream_truncate", size);
        if (!(result instanceof Boolean)) {
            handler.warn("stream_truncate", "value must be of type bool, " + TypeNames.ofValue(result) + " given");
        }
        return Boolean.TRUE.equals(result);
    }

    @Override
    public boolean canLock() {
        return !Boolean.FALSE.equals(call("stream_lock", 0L));
    }

    @Override
    public int lock(int operation) {
        long kind = (operation & OpenFile.LOCK_RELEASE) != 0
                ? StreamConstants.LOCK_UN | (operation & OpenFile.LOCK_NON_BLOCKING)
                : operation;
        return Boolean.TRUE.equals(require("stream_lock", kind)) ? 0 : Errno.EINVAL;
    }

    private boolean setOption(long option, long first, @Nullable Long second) {
        return Convert.toBool(require("stream_set_option", option, first, second));
    }

    @Override
    public boolean setBlocking(boolean blocking) {
        return setOption(StreamConstants.STREAM_OPTION_BLOCKING, blocking ? 1 : 0, null);
    }

    @Override
    public boolean setTimeout(long seconds, long microseconds) {
        return setOption(StreamConstants.STREAM_OPTION_READ_TIMEOUT, seconds, microseconds);
    }

    @Override
    public boolean setBuffer(boolean forWriting, long size) {
        return setOption(
                forWriting ? StreamConstants.STREAM_OPTION_WRITE_BUFFER : StreamConstants.STREAM_OPTION_READ_BUFFER,
                size == 0 ? StreamConstants.STREAM_BUFFER_NONE : StreamConstants.STREAM_BUFFER_FULL,
                size == 0 ? DEFAULT_CHUNK_SIZE : size);
    }

    @Override
    public @Nullable Descriptor descriptor(boolean forSelect) {
        Object inner = require("stream_cast", (long)
                (forSelect ? StreamConstants.STREAM_CAST_FOR_SELECT : StreamConstants.STREAM_CAST_AS_STREAM));
        if (!Convert.toBool(inner)) {
            return null;
        }
        if (!(inner instanceof Stream stream) || stream.isClosed()) {
            handler.warn("stream_cast", "must return a stream resource");
            return null;
        }
        if (stream.equals(this)) {
            handler.warn("stream_cast", "must not return itself");
            return null;
        }
        return stream.exposeDescriptor(forSelect);
    }

    @Override
    public boolean isTerminal() {
        return call("stream_cast", (long) StreamConstants.STREAM_CAST_FOR_SELECT) instanceof FileStream inner
                && inner.isTerminal();
    }
}
