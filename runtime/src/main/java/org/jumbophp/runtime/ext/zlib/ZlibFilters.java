package org.jumbophp.runtime.ext.zlib;

import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.filter.ByteFilter;
import org.jumbophp.runtime.ext.standard.stream.Filters;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Flush;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code zlib.deflate} and {@code zlib.inflate}. */
public final class ZlibFilters implements Filters.Family {
    @Override
    public String pattern() {
        return "zlib.*";
    }

    @Override
    public @Nullable StreamFilter create(String name, @Nullable Object parameters) {
        boolean structured = parameters instanceof PhpArray || parameters instanceof PhpObject;
        PhpArray options = structured ? Temporaries.hold(Convert.toArray(parameters)) : PhpArray.EMPTY;
        if (name.equalsIgnoreCase("zlib.inflate")) {
            long window = checked(
                    options.get("window"), -15, -15, Decompression.ANY, "Invalid parameter given for window size");
            return new Inflating(new Decompression(
                    window >= 32 ? Decompression.ANY : Compression.encodingOf(window), PhpString.EMPTY));
        }
        if (!name.equalsIgnoreCase("zlib.deflate")) {
            return null;
        }
        checked(options.get("memory"), 9, 1, 9, "Invalid parameter given for memory level");
        long window = checked(options.get("window"), -15, -15, 31, "Invalid parameter given for window size");
        boolean scalar = parameters instanceof Number || parameters instanceof PhpString;
        if (!structured && !scalar && !Reference.UNDEFINED.equals(parameters)) {
            Errors.builtinWarning("Invalid filter parameter, ignored");
        }
        long level =
                checked(scalar ? parameters : options.get("level"), -1, -1, 9, "Invalid compression level specified.");
        return new Deflating(new Compression(Compression.encodingOf(window), (int) level));
    }

    private static long checked(@Nullable Object given, long otherwise, long least, long most, String complaint) {
        long value = given == null ? otherwise : Convert.toLong(given);
        if (value >= least && value <= most) {
            return value;
        }
        Errors.builtinWarning(complaint + " (" + value + ")");
        return otherwise;
    }

    private static final class Deflating extends ByteFilter {
        private final Compression compression;
        private boolean unflushed;
        private boolean closed;

        Deflating(Compression compression) {
            this.compression = compression;
        }

        @Override
        protected boolean convert(PhpString piece, ByteBuilder result) {
            result.append(compression.add(piece, ZlibConstants.ZLIB_NO_FLUSH));
            unflushed = true;
            closed = false;
            return true;
        }

        @Override
        protected boolean finish(Flush flush, ByteBuilder result) {
            if (flush == Flush.CLOSE ? !closed : unflushed) {
                result.append(compression.add(
                        PhpString.EMPTY,
                        flush == Flush.CLOSE ? ZlibConstants.ZLIB_FINISH : ZlibConstants.ZLIB_SYNC_FLUSH));
            }
            closed |= flush == Flush.CLOSE;
            unflushed = false;
            return true;
        }

        @Override
        protected void close() {
            compression.end();
        }
    }

    private static final class Inflating extends ByteFilter {
        private final Decompression decompression;

        Inflating(Decompression decompression) {
            this.decompression = decompression;
        }

        @Override
        protected boolean convert(PhpString piece, ByteBuilder result) {
            try {
                result.append(decompression.isFinished() ? PhpString.EMPTY : decompression.add(piece, 0));
                return true;
            } catch (DataFormatException failure) {
                Errors.builtinNotice("zlib: " + failure.getMessage());
                return false;
            }
        }

        @Override
        protected void close() {
            decompression.end();
        }
    }
}
