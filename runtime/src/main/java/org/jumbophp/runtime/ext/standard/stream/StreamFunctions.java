package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceFiles;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/** The {@code stream_} functions that apply to any stream, and the standard streams. */
public final class StreamFunctions {
    private StreamFunctions() {}

    @Constant("STDIN")
    static Object standardInput(Request request) {
        return PhpWrapper.standard(request, 0);
    }

    @Constant("STDOUT")
    static Object standardOutput(Request request) {
        return PhpWrapper.standard(request, 1);
    }

    @Constant("STDERR")
    static Object standardError(Request request) {
        return PhpWrapper.standard(request, 2);
    }

    @Builtin(value = "stream_get_contents", returns = "string|false")
    static @Nullable PhpString contents(
            Stream stream, @Default("null") @Nullable Long length, @Default("-1") long offset) {
        if (length != null && length < -1) {
            throw Errors.argumentError(2, "must be greater than or equal to -1");
        }
        long position = stream.tell();
        if (offset >= 0 && offset != position) {
            boolean forward = position >= 0 && offset > position;
            if (!(forward
                    ? stream.seek(offset - position, OpenFile.SEEK_CURRENT)
                    : stream.seek(offset, OpenFile.SEEK_SET))) {
                warnOfSeek(offset);
                return null;
            }
        }
        return stream.readAll(length == null ? -1 : length);
    }

    public static void warnOfSeek(long offset) {
        Errors.builtinWarning("Failed to seek to position " + offset + " in the stream");
    }

    @Builtin(value = "stream_copy_to_stream", returns = "int|false")
    static Object copy(Stream from, Stream to, @Default("null") @Nullable Long length, @Default("0") long offset) {
        if (offset > 0 && !from.seek(offset, OpenFile.SEEK_SET)) {
            warnOfSeek(offset);
            return false;
        }
        return countOrFalse(from.copyTo(to, length == null ? -1 : length));
    }

    public static Object countOrFalse(long count) {
        return count < 0 ? (Object) false : (Object) count;
    }

    @Builtin(value = "stream_get_line", returns = "string|false")
    static @Nullable PhpString line(Stream stream, long length, @Default("\"\"") PhpString ending) {
        if (length < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        }
        return stream.readRecord(length == 0 ? Stream.DEFAULT_CHUNK_SIZE : length, ending);
    }

    @Builtin({"stream_get_meta_data", "socket_get_status"})
    static PhpArray metadata(Stream stream) {
        PhpArray metadata = new PhpArray();
        stream.describe(metadata);
        if (stream.wrapperData() != null) {
            metadata.put("wrapper_data", stream.wrapperData());
        }
        if (stream.wrapper != null) {
            metadata.put("wrapper_type", PhpString.of(stream.wrapper.label));
        }
        metadata.put("stream_type", PhpString.of(stream.kind()));
        metadata.put("mode", PhpString.of(stream.mode));
        metadata.put("unread_bytes", (long) stream.unreadBytes());
        metadata.put("seekable", stream.isSeekable());
        if (stream.uri != null) {
            metadata.put("uri", PhpString.of(stream.uri));
        }
        return metadata;
    }

    @Builtin("stream_supports_lock")
    static boolean supportsLock(Stream stream) {
        return stream.canLock();
    }

    @Builtin("stream_is_local")
    static boolean isLocal(Frame frame, @Type("") @Nullable Object stream) {
        if (stream instanceof PhpResource) {
            StreamWrapper wrapper = Arguments.resource(frame, 0, stream, Stream.class, "stream").wrapper;
            return wrapper != null && !wrapper.isRemote;
        }
        Wrappers.Target target = Wrappers.locate(Convert.toName(stream), 0);
        return target != null && !target.wrapper().isRemote;
    }

    @Builtin("stream_isatty")
    static boolean isTerminal(Stream stream) {
        return stream.isTerminal();
    }

    @Builtin({"stream_set_blocking", "socket_set_blocking"})
    static boolean setBlocking(Stream stream, boolean enable) {
        return stream.setBlocking(enable);
    }

    @Builtin("stream_set_timeout")
    static boolean setTimeout(Stream stream, long seconds, @Default("0") long microseconds) {
        return stream.setTimeout(seconds + microseconds / 1_000_000, microseconds % 1_000_000);
    }

    @Builtin(value = "socket_set_timeout", deprecated = "8.5, use stream_set_timeout() instead")
    static boolean setSocketTimeout(Stream stream, long seconds, @Default("0") long microseconds) {
        return setTimeout(stream, seconds, microseconds);
    }

    @Builtin({"stream_set_write_buffer", "set_file_buffer"})
    static long setWriteBuffer(Stream stream, long size) {
        return stream.setBuffer(true, size) ? 0 : -1;
    }

    @Builtin("stream_set_read_buffer")
    static long setReadBuffer(Stream stream, long size) {
        return stream.setBuffer(false, size) ? 0 : -1;
    }

    @Builtin("stream_set_chunk_size")
    static long setChunkSize(Stream stream, long size) {
        if (size <= 0) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        if (size > Integer.MAX_VALUE) {
            throw Errors.argumentError(2, "is too large");
        }
        int previous = stream.chunkSize;
        stream.chunkSize = (int) size;
        return previous;
    }

    @Builtin(value = "stream_resolve_include_path", returns = "string|false")
    static @Nullable String resolveIncludePath(Request request, @NoNulBytes String filename) {
        return SourceFiles.resolve(request, filename);
    }
}
