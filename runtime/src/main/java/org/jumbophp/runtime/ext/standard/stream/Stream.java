package org.jumbophp.runtime.ext.standard.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.ResourceType;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Output;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/**
 * A stream resource. This class has what all kinds share, the read buffer, the position and the filters, and a subclass
 * moves the bytes.
 *
 * <pre>
 *   readRaw → read filters → buffer → read, readLine        write → write filters → writeRaw
 * </pre>
 */
@ResourceType("stream")
public abstract class Stream extends PhpResource {
    public static final int FAILED = -1;
    public static final int DEFAULT_CHUNK_SIZE = 8192;

    private static final int LARGE_READ = 1 << 16;
    private static final int PROBE_SIZE = 256;

    public final FilterChain readFilters = new FilterChain(this);
    public final FilterChain writeFilters = new FilterChain(this);

    public String mode;
    public @Nullable StreamWrapper wrapper;
    public @Nullable String uri;
    public int chunkSize = DEFAULT_CHUNK_SIZE;
    public boolean isBuffered = true;

    /** Set while something else depends on the stream, so that {@code fclose} refuses it. */
    public boolean isPinned;

    /** Set by a subclass when its source has no more to give. */
    protected boolean ended;

    protected long position;

    final ReadBuffer buffer = new ReadBuffer();

    private final Lines lines = new Lines(this);
    private @Nullable StreamContext context;
    private @Nullable Object wrapperData;
    private boolean wasWritten;
    private boolean isClosing;

    protected Stream(String mode) {
        this.mode = mode;
    }

    /** One of the three standard streams, whose ids are kept for them. */
    protected Stream(String mode, int reservedId) {
        super(reservedId);
        this.mode = mode;
    }

    /** What {@code stream_type} says. */
    public abstract String kind();

    /** Returns how many bytes came, or {@link #FAILED}. */
    protected abstract int readRaw(byte[] target, int offset, int length);

    protected int writeRaw(byte[] source, int offset, int length) {
        Errors.builtinNotice("Stream is not writable");
        return FAILED;
    }

    /** Moves {@link #position} too. */
    protected boolean seekRaw(long offset, int whence) {
        return false;
    }

    protected boolean flushRaw() {
        return true;
    }

    protected void closeRaw() {}

    public boolean isSeekable() {
        return false;
    }

    /** Whether a read goes on until it has all that was asked for, as with files, or returns what has come. */
    protected boolean readsFully() {
        return false;
    }

    /** Asks the source whether it has ended, where that can be known without reading. */
    protected boolean probeEnd() {
        return false;
    }

    public @Nullable FileStatus status() {
        return null;
    }

    /** How long the whole source probably is, or 0. */
    protected long sizeHint() {
        FileStatus status = status();
        return status == null ? 0 : status.size();
    }

    /** Whether a read would return at once, with bytes that have left the descriptor already. */
    public boolean hasPendingInput() {
        return buffer.available() > 0;
    }

    public boolean canTruncate() {
        return false;
    }

    public boolean truncate(long size) {
        return false;
    }

    public boolean canLock() {
        return false;
    }

    /** Takes one of the operations of {@link OpenFile}, and returns 0 or an error number. */
    public int lock(int operation) {
        return Errno.EINVAL;
    }

    public boolean setBlocking(boolean blocking) {
        return true;
    }

    public boolean setTimeout(long seconds, long microseconds) {
        return false;
    }

    /** Returns whether the stream's own source took the setting. */
    public boolean setBuffer(boolean forWriting, long size) {
        if (!forWriting) {
            isBuffered = size != 0;
        }
        return false;
    }

    /** The native descriptor behind the stream, for waiting on or for a child process. */
    public @Nullable Descriptor descriptor(boolean forSelect) {
        return null;
    }

    public boolean isTerminal() {
        return false;
    }

    /** Adds the first entries of {@code stream_get_meta_data}. */
    public void describe(PhpArray metadata) {
        metadata.put("timed_out", false);
        metadata.put("blocked", true);
        metadata.put("eof", isAtEnd());
    }

    public final @Nullable StreamContext context() {
        return context;
    }

    public final void setContext(@Nullable StreamContext replacement) {
        StreamContext previous = context;
        context = Counts.retain(replacement);
        Counts.drop(previous);
    }

    public final @Nullable Object wrapperData() {
        return wrapperData;
    }

    public final void setWrapperData(Object data) {
        wrapperData = Counts.retain(data);
    }

    public final long tell() {
        return position;
    }

    public final int unreadBytes() {
        return buffer.available();
    }

    public final boolean isAtEnd() {
        if (buffer.available() > 0) {
            return false;
        }
        ended = ended || probeEnd();
        return ended;
    }

    /** Fetches once, or through filters until they yield, if fewer bytes than wanted are buffered. */
    final boolean fill(long wanted) {
        if (!readFilters.isEmpty()) {
            return fillThroughFilters((int) Math.min(wanted, chunkSize));
        }
        if (buffer.available() >= wanted) {
            return true;
        }
        buffer.reserve(chunkSize);
        int count = readRaw(buffer.bytes, buffer.end, chunkSize);
        buffer.end += Math.max(count, 0);
        return count >= 0;
    }

    private boolean fillThroughFilters(int wanted) {
        while (!ended && buffer.available() < wanted) {
            byte[] chunk = PhpString.allocate(chunkSize);
            int count = readRaw(chunk, 0, chunk.length);
            if (count < 0 && buffer.available() == 0) {
                return false;
            }
            List<PhpString> pieces = new ArrayList<>();
            if (count > 0) {
                pieces.add(PhpString.copyOf(chunk, 0, count));
            }
            StreamFilter.Flush flush = ended
                    ? StreamFilter.Flush.CLOSE
                    : count > 0 ? StreamFilter.Flush.NONE : StreamFilter.Flush.INCREMENTAL;
            if (readFilters.pass(0, pieces, flush) == StreamFilter.Status.FATAL) {
                ended = true;
                buffer.clear();
                return false;
            }
            for (PhpString piece : pieces) {
                buffer.append(piece);
            }
            if (count <= 0) {
                break;
            }
        }
        return true;
    }

    /** Returns how many bytes came, or {@link #FAILED}. */
    public final int read(byte[] target, int offset, int length) {
        int total = buffer.moveTo(target, offset, length);
        while (total < length) {
            int rest = length - total;
            int count;
            if (readFilters.isEmpty() && (!isBuffered || chunkSize == 1 || (rest >= LARGE_READ && readsFully()))) {
                count = readRaw(target, offset + total, rest);
            } else {
                count = fill(rest) ? buffer.moveTo(target, offset + total, rest) : FAILED;
            }
            if (count < 0 && total == 0) {
                return FAILED;
            }
            total += Math.max(count, 0);
            if (count <= 0 || !readsFully()) {
                break;
            }
        }
        position += total;
        return total;
    }

    /** Null when reading fails. */
    public final @Nullable PhpString read(long length) {
        if (length <= buffer.available()) {
            return consume((int) length);
        }
        // Scripts ask for far more than a file holds. One spare byte shows whether it has more than it said.
        long expected = length >= LARGE_READ / 2 && length < MemoryLimit.LARGE_ALLOCATION && readsFully()
                ? sizeHint() - position
                : 0;
        byte[] bytes = PhpString.allocate(expected > 0 ? Math.min(length, expected + 1) : length);
        int count = read(bytes, 0, bytes.length);
        if (count == bytes.length && count < length) {
            bytes = Arrays.copyOf(bytes, (int) length);
            count += Math.max(read(bytes, count, bytes.length - count), 0);
        }
        return count < 0 ? null : fitted(bytes, count);
    }

    private static PhpString fitted(byte[] bytes, int count) {
        return count > 1 && bytes.length - count < Long.BYTES
                ? PhpString.wrap(bytes, count)
                : PhpString.copyOf(bytes, 0, count);
    }

    final PhpString consume(int count) {
        position += count;
        return buffer.take(count);
    }

    /** Reads to the end, or up to a limit that is not negative. */
    public final PhpString readAll(long limit) {
        if (limit == 0) {
            return PhpString.EMPTY;
        }
        boolean bounded = limit > 0 && limit < 4 * DEFAULT_CHUNK_SIZE;
        long most = limit < 0 ? Long.MAX_VALUE : limit;
        long expected = bounded ? 0 : Math.max(0, sizeHint() - position);
        // When the size is known, the array is the string's own, and a small one shows that nothing follows.
        byte[] bytes =
                PhpString.allocate(bounded ? limit : Math.min(most, expected > 0 ? expected : DEFAULT_CHUNK_SIZE));
        int total = 0;
        while (total < most && !(bounded && isAtEnd())) {
            byte[] probe = total < bytes.length ? null : new byte[(int) Math.min(PROBE_SIZE, most - total)];
            int count = probe == null ? read(bytes, total, bytes.length - total) : read(probe, 0, probe.length);
            if (count <= 0) {
                break;
            }
            if (probe != null) {
                byte[] larger = PhpString.allocate(Math.min(most, total * 3L / 2 + DEFAULT_CHUNK_SIZE));
                System.arraycopy(bytes, 0, larger, 0, total);
                System.arraycopy(probe, 0, larger, total, count);
                bytes = larger;
            }
            total += count;
        }
        return fitted(bytes, total);
    }

    /** A line with its ending, of at most the given length unless that is negative. Null when there is none. */
    public final @Nullable PhpString readLine(long limit) {
        return lines.readLine(limit < 0 ? Long.MAX_VALUE : limit);
    }

    /** What {@code stream_get_line} returns. */
    public final @Nullable PhpString readRecord(long limit, PhpString ending) {
        return lines.readRecord(limit, ending);
    }

    /** The byte that ends lines: a carriage return where {@code auto_detect_line_endings} finds that in the text. */
    public final int lineEndingOf(PhpString text) {
        return lines.endingOf(text.bytes(), 0, text.length());
    }

    /** Sends the rest to the output, and returns how much that was, or {@link #FAILED}. */
    public final long passThrough() {
        Output output = Request.current().output;
        long total = 0;
        PhpString piece = read(DEFAULT_CHUNK_SIZE);
        while (piece != null && !piece.isEmpty()) {
            output.write(piece);
            total += piece.length();
            piece = read(DEFAULT_CHUNK_SIZE);
        }
        return piece == null && total == 0 ? FAILED : total;
    }

    /** Copies to the end, or up to a limit that is not negative. Returns how much, or {@link #FAILED}. */
    public final long copyTo(Stream target, long limit) {
        byte[] chunk = new byte
                [readsFully() && target.readsFully() && target.writeFilters.isEmpty() && readFilters.isEmpty()
                        ? LARGE_READ
                        : DEFAULT_CHUNK_SIZE];
        long total = 0;
        while (total != limit) {
            int count = read(chunk, 0, limit < 0 ? chunk.length : (int) Math.min(chunk.length, limit - total));
            if (count <= 0) {
                return count < 0 ? FAILED : total;
            }
            for (int sent = 0; sent < count; ) {
                long written = target.write(chunk, sent, count - sent);
                if (written <= 0) {
                    return FAILED;
                }
                sent += (int) written;
            }
            total += count;
        }
        return total;
    }

    /** Returns how many bytes were taken, or {@link #FAILED}. */
    public final long write(PhpString data) {
        return write(data.bytes(), 0, data.length());
    }

    public final long write(byte[] source, int offset, int length) {
        if (length == 0) {
            return 0;
        }
        long written = writeFilters.isEmpty()
                ? writeUnfiltered(source, offset, length)
                : writeFiltered(PhpString.copyOf(source, offset, offset + length), StreamFilter.Flush.NONE);
        wasWritten |= written != 0;
        return written;
    }

    final int writeUnfiltered(byte[] source, int offset, int length) {
        if (buffer.available() > 0 && isSeekable()) {
            buffer.clear();
            seekRaw(position, OpenFile.SEEK_SET);
        }
        int total = 0;
        while (total < length) {
            int count = writeRaw(source, offset + total, length - total);
            if (count <= 0) {
                return total == 0 ? count : total;
            }
            total += count;
            position += count;
        }
        return total;
    }

    private long writeFiltered(@Nullable PhpString data, StreamFilter.Flush flush) {
        List<PhpString> pieces = new ArrayList<>();
        if (data != null) {
            pieces.add(data);
        }
        if (writeFilters.pass(0, pieces, flush) == StreamFilter.Status.FATAL) {
            return FAILED;
        }
        long consumed = writeFilters.consumed();
        for (PhpString piece : pieces) {
            if (writeUnfiltered(piece.bytes(), 0, piece.length()) < 0) {
                consumed = FAILED;
            }
        }
        return consumed;
    }

    public final boolean flush() {
        return flush(StreamFilter.Flush.INCREMENTAL);
    }

    private boolean flush(StreamFilter.Flush kind) {
        if (!writeFilters.isEmpty()) {
            writeFiltered(null, kind);
        }
        wasWritten = false;
        return flushRaw();
    }

    public final boolean seek(long offset, int whence) {
        long ahead = whence == OpenFile.SEEK_CURRENT ? offset : whence == OpenFile.SEEK_SET ? offset - position : 0;
        if (isBuffered && ahead > 0 && ahead <= buffer.available()) {
            buffer.start += (int) ahead;
            position += ahead;
            ended = false;
            return true;
        }
        boolean relative = whence == OpenFile.SEEK_CURRENT;
        if (relative
                && offset < 0
                && position + offset < 0
                && this instanceof MemoryStream
                && !kind().equals("MEMORY")) {
            return false;
        }
        if (isSeekable()) {
            if (!writeFilters.isEmpty()) {
                flush();
            }
            long target = relative && position + offset < 0 && offset > 0 ? Long.MAX_VALUE : position + offset;
            boolean moved = relative ? seekRaw(target, OpenFile.SEEK_SET) : seekRaw(offset, whence);
            if (moved || isSeekable()) {
                ended &= !moved;
                buffer.clear();
                return moved;
            }
        } else if (relative && offset > 0) {
            return skip(offset);
        }
        Errors.builtinWarning("Stream does not support seeking");
        return false;
    }

    private boolean skip(long count) {
        byte[] scratch = new byte[1024];
        long left = count;
        while (left > 0) {
            int read = read(scratch, 0, (int) Math.min(left, scratch.length));
            if (read <= 0) {
                return false;
            }
            left -= read;
        }
        ended = false;
        return true;
    }

    /** Readies the stream for use through its descriptor, and warns when it has none. */
    public final @Nullable Descriptor exposeDescriptor(boolean forSelect) {
        if (!forSelect) {
            flush();
            if (isSeekable()) {
                seekRaw(position, OpenFile.SEEK_SET);
                buffer.clear();
            }
            if (!readFilters.isEmpty() || !writeFilters.isEmpty()) {
                Errors.builtinWarning("Cannot cast a filtered stream on this system");
                return null;
            }
        }
        Descriptor descriptor = descriptor(forSelect);
        if (descriptor == null) {
            String use = forSelect ? "select()able descriptor" : "File Descriptor";
            Errors.builtinWarning("Cannot represent a stream of type " + kind() + " as a " + use);
        } else if (!forSelect && buffer.available() > 0) {
            Errors.builtinWarning(buffer.available() + " bytes of buffered data lost during stream conversion!");
        }
        return descriptor;
    }

    @Override
    protected String openTypeName() {
        return "stream";
    }

    @Override
    protected final void onClose() {
        if (isClosing) {
            return;
        }
        isClosing = true;
        try {
            if (wasWritten || !writeFilters.isEmpty()) {
                flush(StreamFilter.Flush.CLOSE);
            }
        } finally {
            try {
                closeRaw();
            } finally {
                letGo();
            }
        }
    }

    private void letGo() {
        Object data = wrapperData;
        wrapperData = null;
        Counts.drop(data);
        setContext(null);
        readFilters.clear();
        writeFilters.clear();
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(context);
        visitor.accept(wrapperData);
        readFilters.visitChildren(visitor);
        writeFilters.visitChildren(visitor);
    }
}
