package org.jumbophp.runtime.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Raw deflate. */
public final class Deflation {
    /** No deflated byte stands for more than this many. */
    private static final int MAX_RATIO = 1032;

    private Deflation() {}

    public static byte[] deflate(byte[] contents, int level) {
        Deflater deflater = new Deflater(level, true);
        deflater.setInput(contents);
        deflater.finish();
        byte[] packed = new byte[contents.length / 2 + 64];
        int length = 0;
        while (!deflater.finished()) {
            packed = length == packed.length
                    ? Arrays.copyOf(packed, contents.length + contents.length / 1000 + 128)
                    : packed;
            length += deflater.deflate(packed, length, packed.length - length);
        }
        deflater.end();
        return Arrays.copyOf(packed, length);
    }

    public static byte[] inflate(byte[] packed, long size) throws ZipException {
        if (size < 0 || size >= Integer.MAX_VALUE || size > (packed.length + 1L) * MAX_RATIO) {
            throw new ZipException("Impossible size");
        }
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(packed);
            byte[] contents = new byte[(int) size];
            if (inflater.inflate(contents) != size) {
                throw new ZipException("Premature end of data");
            }
            return contents;
        } catch (DataFormatException damaged) {
            throw new ZipException(damaged.getMessage());
        } finally {
            inflater.end();
        }
    }

    public static InputStream inflating(InputStream packed, int bufferBytes) {
        return new InflaterInputStream(packed, new Inflater(true), Math.max(1, bufferBytes)) {
            @Override
            public void close() throws IOException {
                inf.end();
                super.close();
            }
        };
    }
}
