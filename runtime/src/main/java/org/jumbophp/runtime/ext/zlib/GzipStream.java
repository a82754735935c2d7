package org.jumbophp.runtime.ext.zlib;

import java.util.function.Consumer;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** A gzip file, open to read or to write. A file that is not compressed reads as it is. */
final class GzipStream extends Stream {
    private static final PhpString MAGIC = PhpString.of("\u001f\u008b");

    private final Stream inner;
    private final @Nullable Compression compression;
    private @Nullable Decompression member;
    private boolean isPlain;
    private PhpString decoded = PhpString.EMPTY;
    private int decodedAt;
    /** How many plain bytes have passed. */
    private long offset;

    GzipStream(Stream inner, String mode, int level) {
        super(mode);
        this.inner = Counts.retain(inner);
        compression = mode.contains("r") ? null : new Compression(ZlibConstants.ZLIB_ENCODING_GZIP, level);
        isBuffered = false;
    }

    @Override
    public String kind() {
        return "ZLIB";
    }

    @Override
    protected boolean readsFully() {
        return true;
    }

    @Override
    protected int readRaw(byte[] target, int start, int length) {
        if (compression != null) {
            return FAILED;
        }
        try {
            while (decodedAt == decoded.length()) {
                if (!decodeMore()) {
                    ended = true;
                    return 0;
                }
            }
        } catch (DataFormatException damaged) {
            ended = true;
            return FAILED;
        }
        int count = Math.min(length, decoded.length() - decodedAt);
        ended = count < length
                && (member == null || (member.isFinished() && member.rest().isEmpty()))
                && inner.isAtEnd();
        System.arraycopy(decoded.bytes(), decodedAt, target, start, count);
        decodedAt += count;
        offset += count;
        return count;
    }

    private boolean decodeMore() throws DataFormatException {
        PhpString more = inner.read(4 * DEFAULT_CHUNK_SIZE);
        PhpString input =
                (member == null ? PhpString.EMPTY : member.rest()).concat(more == null ? PhpString.EMPTY : more);
        if (!isPlain && (member == null || member.isFinished())) {
            boolean compressed = input.matchesAt(0, MAGIC);
            if (member != null && !compressed) {
                return false;
            }
            isPlain = !compressed;
            member = compressed ? new Decompression(ZlibConstants.ZLIB_ENCODING_GZIP, PhpString.EMPTY) : null;
        }
        decoded = member == null ? input : member.add(input, 0);
        decodedAt = 0;
        return !input.isEmpty();
    }

    @Override
    protected int writeRaw(byte[] source, int start, int length) {
        if (compression == null) {
            return 0;
        }
        offset += length;
        return emit(PhpString.copyOf(source, start, start + length), ZlibConstants.ZLIB_NO_FLUSH) ? length : FAILED;
    }

    private boolean emit(PhpString data, int flush) {
        return compression == null || inner.write(compression.add(data, flush)) >= 0;
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    protected boolean seekRaw(long target, int whence) {
        if (whence == OpenFile.SEEK_END) {
            Errors.builtinWarning("SEEK_END is not supported");
            return false;
        }
        if (whence != OpenFile.SEEK_SET
                || target < 0
                || (target < offset && (compression != null || !inner.seek(0, OpenFile.SEEK_SET)))) {
            return false;
        }
        if (target < offset) {
            member = null;
            decodedAt = decoded.length();
            offset = 0;
        }
        byte[] gap = new byte[DEFAULT_CHUNK_SIZE];
        int moved = 1;
        while (offset < target && moved > 0) {
            int length = (int) Math.min(gap.length, target - offset);
            moved = compression == null ? readRaw(gap, 0, length) : writeRaw(gap, 0, length);
        }
        position = target;
        return true;
    }

    @Override
    protected boolean flushRaw() {
        return emit(PhpString.EMPTY, ZlibConstants.ZLIB_SYNC_FLUSH);
    }

    @Override
    public boolean canLock() {
        return inner.canLock();
    }

    @Override
    public int lock(int operation) {
        return inner.lock(operation);
    }

    @Override
    protected void closeRaw() {
        if (!inner.isClosed()) {
            emit(PhpString.EMPTY, ZlibConstants.ZLIB_FINISH);
        }
        if (compression != null) {
            compression.end();
        }
        Counts.drop(inner);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        super.visitChildren(visitor);
        visitor.accept(isClosed() ? null : inner);
    }
}
