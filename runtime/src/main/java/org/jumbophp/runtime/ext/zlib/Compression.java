package org.jumbophp.runtime.ext.zlib;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Compresses a piece at a time, into one of the three {@code ZLIB_ENCODING_} formats. */
public final class Compression {
    private final int encoding;
    private final int level;
    private final Deflater deflater;
    private final CRC32 checksum = new CRC32();
    private final byte[] chunk = new byte[Stream.DEFAULT_CHUNK_SIZE];
    private boolean started;

    public Compression(int encoding, int level) {
        this.encoding = encoding;
        this.level = level;
        deflater = new Deflater(level, encoding != ZlibConstants.ZLIB_ENCODING_DEFLATE);
    }

    public static PhpString all(PhpString data, int encoding, int level) {
        Compression compression = new Compression(encoding, level);
        try {
            return compression.add(data, ZlibConstants.ZLIB_FINISH);
        } finally {
            compression.end();
        }
    }

    /** The encoding that one of zlib's window sizes asks for. */
    static int encodingOf(long window) {
        return window < 0
                ? ZlibConstants.ZLIB_ENCODING_RAW
                : window > 15 ? ZlibConstants.ZLIB_ENCODING_GZIP : ZlibConstants.ZLIB_ENCODING_DEFLATE;
    }

    void tune(int strategy, PhpString dictionary) {
        if (strategy == Deflater.FILTERED || strategy == Deflater.HUFFMAN_ONLY) {
            deflater.setStrategy(strategy);
        }
        if (!dictionary.isEmpty() && encoding != ZlibConstants.ZLIB_ENCODING_GZIP) {
            deflater.setDictionary(dictionary.toByteArray());
        }
    }

    /** After {@code ZLIB_FINISH}, more data starts a new stream. */
    PhpString add(PhpString data, int flush) {
        ByteBuilder out = new ByteBuilder();
        boolean framed = encoding == ZlibConstants.ZLIB_ENCODING_GZIP;
        if (framed && !started) {
            out.append("\u001f\u008b\b")
                    .repeat(0, 5)
                    .append(level == 9 ? 2 : level == 0 || level == 1 ? 4 : 0)
                    .append(3);
        }
        started = true;
        checksum.update(data.bytes(), 0, framed ? data.length() : 0);
        deflater.setInput(data.freeze().bytes(), 0, data.length());
        boolean finishes = flush == ZlibConstants.ZLIB_FINISH;
        if (finishes) {
            deflater.finish();
        }
        int mode = finishes || flush == ZlibConstants.ZLIB_NO_FLUSH
                ? Deflater.NO_FLUSH
                : flush == ZlibConstants.ZLIB_FULL_FLUSH ? Deflater.FULL_FLUSH : Deflater.SYNC_FLUSH;
        int count;
        do {
            count = deflater.deflate(chunk, 0, chunk.length, mode);
            out.append(chunk, 0, count);
        } while (finishes ? !deflater.finished() : count == chunk.length || !deflater.needsInput());
        if (finishes) {
            byte[] trailer = ByteBuffer.allocate(8)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt((int) checksum.getValue())
                    .putInt((int) deflater.getBytesRead())
                    .array();
            out.append(trailer, 0, framed ? trailer.length : 0);
            deflater.reset();
            checksum.reset();
            started = false;
        }
        return out.finish();
    }

    void end() {
        deflater.end();
    }
}
