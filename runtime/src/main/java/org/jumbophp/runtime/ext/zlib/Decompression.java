package org.jumbophp.runtime.ext.zlib;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Decompresses a piece at a time. The JDK does not read gzip's frame that way, so this does. */
public final class Decompression {
    /** The encoding that tells zlib's format from gzip by the first byte. */
    static final int ANY = 47;

    private static final int TRAILER = 8;

    private final CRC32 checksum = new CRC32();
    private final byte[] chunk = new byte[4 * Stream.DEFAULT_CHUNK_SIZE];
    private final PhpString dictionary;
    private int encoding;
    private @Nullable Inflater inflater;
    /** Bytes of the frame that have come, or those after the end. */
    private PhpString pending = PhpString.EMPTY;

    private long given;
    private boolean finished;

    Decompression(int encoding, PhpString dictionary) {
        this.encoding = encoding;
        this.dictionary = dictionary;
    }

    /** Fails when the data is damaged, incomplete, or longer than a limit that is not 0. */
    public static PhpString all(PhpString data, int encoding, long limit) throws DataFormatException {
        Decompression decompression = new Decompression(encoding, PhpString.EMPTY);
        try {
            PhpString result = decompression.add(data, limit);
            if (!decompression.finished) {
                throw new DataFormatException("data error");
            }
            return result;
        } finally {
            decompression.end();
        }
    }

    boolean isFinished() {
        return finished;
    }

    /** What came after the end. */
    PhpString rest() {
        return finished ? pending : PhpString.EMPTY;
    }

    long consumed() {
        return given - rest().length();
    }

    PhpString add(PhpString data, long limit) throws DataFormatException {
        given += data.length();
        pending = pending.isEmpty() ? data : pending.concat(data);
        ByteBuilder out = new ByteBuilder();
        if (finished || (inflater == null && !start())) {
            return PhpString.EMPTY;
        }
        if (!inflater.finished()) {
            inflater.setInput(pending.freeze().bytes(), 0, pending.length());
            inflate(out, limit);
            pending = pending.substring(pending.length() - inflater.getRemaining());
        }
        boolean framed = encoding == ZlibConstants.ZLIB_ENCODING_GZIP;
        finished = inflater.finished() && (!framed || pending.length() >= TRAILER);
        if (finished && framed) {
            ByteBuffer trailer = ByteBuffer.wrap(pending.bytes()).order(ByteOrder.LITTLE_ENDIAN);
            if (trailer.getInt() != (int) checksum.getValue() || trailer.getInt() != (int) inflater.getBytesWritten()) {
                throw new DataFormatException("data error");
            }
            pending = pending.substring(TRAILER);
        }
        return out.finish();
    }

    private void inflate(ByteBuilder out, long limit) throws DataFormatException {
        int count;
        do {
            try {
                count = inflater.inflate(chunk);
                if (inflater.needsDictionary() && !dictionary.isEmpty()) {
                    inflater.setDictionary(dictionary.toByteArray());
                }
            } catch (DataFormatException damaged) {
                throw new DataFormatException("data error");
            } catch (IllegalArgumentException mismatch) {
                throw new DataFormatException("Dictionary does not match expected dictionary (incorrect adler32 hash)");
            }
            if (inflater.needsDictionary()) {
                throw new DataFormatException("need dictionary");
            }
            out.append(chunk, 0, count);
            checksum.update(chunk, 0, encoding == ZlibConstants.ZLIB_ENCODING_GZIP ? count : 0);
            if (limit > 0 && out.length() > limit) {
                throw new DataFormatException("insufficient memory");
            }
        } while (!inflater.finished() && (count > 0 || !inflater.needsInput()));
    }

    /** Returns false until the header has come. */
    private boolean start() throws DataFormatException {
        if (pending.isEmpty()) {
            return false;
        }
        if (encoding == ANY) {
            encoding =
                    pending.byteAt(0) == 0x1f ? ZlibConstants.ZLIB_ENCODING_GZIP : ZlibConstants.ZLIB_ENCODING_DEFLATE;
        }
        int header = encoding == ZlibConstants.ZLIB_ENCODING_GZIP ? headerLength() : 0;
        if (header > pending.length()) {
            return false;
        }
        pending = pending.substring(header);
        inflater = new Inflater(encoding != ZlibConstants.ZLIB_ENCODING_DEFLATE);
        if (encoding == ZlibConstants.ZLIB_ENCODING_RAW && !dictionary.isEmpty()) {
            inflater.setDictionary(dictionary.toByteArray());
        }
        return true;
    }

    private int headerLength() throws DataFormatException {
        if (pending.length() >= 3 && !pending.matchesAt(0, PhpString.of("\u001f\u008b\b"))) {
            throw new DataFormatException("data error");
        }
        int flags = Ascii.at(pending, 3);
        int end = (flags & 4) == 0 ? 10 : 12 + Ascii.at(pending, 10) + (Ascii.at(pending, 11) << 8);
        for (int text = Integer.bitCount(flags & (8 | 16)); text > 0; text--) {
            do {
                end++;
            } while (Ascii.at(pending, end - 1) != 0);
        }
        return end + (flags & 2);
    }

    void end() {
        if (inflater != null) {
            inflater.end();
        }
    }
}
