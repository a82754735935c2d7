package org.jumbophp.runtime.ext.zlib;

import java.util.Objects;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OutputBuffer;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Compresses and decompresses whole strings, and the output. */
@Setting(name = "zlib.output_compression_level", value = "-1")
final class ZlibStrings {
    private static final RequestLocal<Reference> OUTPUT = new RequestLocal<>() {
        @Override
        protected Reference create(Request request) {
            return FileGlobals.keep(new Reference(null));
        }
    };

    private ZlibStrings() {}

    static boolean isEncoding(long encoding) {
        return encoding == ZlibConstants.ZLIB_ENCODING_RAW
                || encoding == ZlibConstants.ZLIB_ENCODING_GZIP
                || encoding == ZlibConstants.ZLIB_ENCODING_DEFLATE;
    }

    private static PhpString compress(PhpString data, long level, int levelArgument, long encoding) {
        if (level < -1 || level > 9) {
            throw Errors.argumentError(levelArgument, "must be between -1 and 9");
        }
        if (!isEncoding(encoding)) {
            throw Errors.argumentError(
                    levelArgument == 2 ? 3 : 2,
                    "must be one of ZLIB_ENCODING_RAW, ZLIB_ENCODING_GZIP, or ZLIB_ENCODING_DEFLATE");
        }
        return Compression.all(data, (int) encoding, (int) level);
    }

    @Builtin(value = "zlib_encode", returns = "string|false")
    static PhpString encode(PhpString data, long encoding, @Default("-1") long level) {
        return compress(data, level, 3, encoding);
    }

    @Builtin(value = "gzdeflate", returns = "string|false")
    static PhpString toRaw(PhpString data, @Default("-1") long level, @Default("ZLIB_ENCODING_RAW") long encoding) {
        return compress(data, level, 2, encoding);
    }

    @Builtin(value = "gzencode", returns = "string|false")
    static PhpString toGzip(PhpString data, @Default("-1") long level, @Default("ZLIB_ENCODING_GZIP") long encoding) {
        return compress(data, level, 2, encoding);
    }

    @Builtin(value = "gzcompress", returns = "string|false")
    static PhpString toZlib(
            PhpString data, @Default("-1") long level, @Default("ZLIB_ENCODING_DEFLATE") long encoding) {
        return compress(data, level, 2, encoding);
    }

    private static @Nullable PhpString decompress(PhpString data, long limit, int encoding) {
        if (limit < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        }
        try {
            return Decompression.all(data, encoding, limit);
        } catch (DataFormatException failure) {
            if (encoding == Decompression.ANY && failure.getMessage().equals("data error")) {
                return decompress(data, limit, ZlibConstants.ZLIB_ENCODING_RAW);
            }
            Errors.builtinWarning(failure.getMessage());
            return null;
        }
    }

    @Builtin(value = "zlib_decode", returns = "string|false")
    static @Nullable PhpString decode(PhpString data, @Default("0") long maxLength) {
        return decompress(data, maxLength, Decompression.ANY);
    }

    @Builtin(value = "gzinflate", returns = "string|false")
    static @Nullable PhpString fromRaw(PhpString data, @Default("0") long maxLength) {
        return decompress(data, maxLength, ZlibConstants.ZLIB_ENCODING_RAW);
    }

    @Builtin(value = "gzdecode", returns = "string|false")
    static @Nullable PhpString fromGzip(PhpString data, @Default("0") long maxLength) {
        return decompress(data, maxLength, ZlibConstants.ZLIB_ENCODING_GZIP);
    }

    @Builtin(value = "gzuncompress", returns = "string|false")
    static @Nullable PhpString fromZlib(PhpString data, @Default("0") long maxLength) {
        return decompress(data, maxLength, ZlibConstants.ZLIB_ENCODING_DEFLATE);
    }

    private static @Nullable String acceptedCoding(Request request) {
        String accepted = request.executor.globals.variable("_SERVER").get() instanceof PhpArray server
                ? Convert.toName(server.get("HTTP_ACCEPT_ENCODING"))
                : "";
        return accepted.contains("gzip") ? "gzip" : accepted.contains("deflate") ? "deflate" : null;
    }

    @Builtin(value = "zlib_get_coding_type", returns = "string|false")
    static @Nullable String codingType(Request request) {
        return OUTPUT.get().get() == null && !request.core.flag("zlib.output_compression")
                ? null
                : acceptedCoding(request);
    }

    @Builtin(value = "ob_gzhandler", returns = "string|false")
    static @Nullable PhpString compressOutput(Request request, PhpString data, long flags) {
        String coding = acceptedCoding(request);
        boolean starts = (flags & OutputBuffer.START) != 0;
        if (coding == null || (starts && request.output.hasStarted())) {
            return null;
        }
        Reference state = OUTPUT.get();
        if (starts || state.get() == null) {
            Callee header = Objects.requireNonNull(Callables.resolveOrNull(PhpString.of("header")));
            header.run(PhpString.of("Content-Encoding: " + coding));
            header.run(PhpString.of("Vary: Accept-Encoding"), false);
            int level = (int) Math.max(-1, Math.min(9, request.core.number("zlib.output_compression_level")));
            state.set(ZlibContexts.deflating(new Compression(
                    coding.equals("gzip") ? ZlibConstants.ZLIB_ENCODING_GZIP : ZlibConstants.ZLIB_ENCODING_DEFLATE,
                    level)));
        }
        if ((flags & OutputBuffer.CLEAN) != 0) {
            state.set(null);
            return PhpString.EMPTY;
        }
        return ZlibContexts.deflate(
                (ZlibContexts.Deflating) state.get(),
                data,
                (flags & OutputBuffer.FINAL) != 0 ? ZlibConstants.ZLIB_FINISH : ZlibConstants.ZLIB_SYNC_FLUSH);
    }

    /** Switching it on compresses the rest of the output, for a client that accepts that. */
    @Setting(name = "zlib.output_compression", value = "0")
    static boolean onOutputCompression(Request request, @Nullable String value) {
        if (request.core.isStarting()) {
            return true;
        }
        if (request.output.hasStarted()) {
            Errors.builtinWarning("Cannot change zlib.output_compression - headers already sent");
            return false;
        }
        if (CoreGlobals.isOn(value)
                && !request.core.flag("zlib.output_compression")
                && acceptedCoding(request) != null) {
            request.output.start(new OutputBuffer(
                    "zlib output compression",
                    (bytes, mode) ->
                            request.core.flag("zlib.output_compression") ? compressOutput(request, bytes, mode) : null,
                    1 << 14,
                    OutputBuffer.STANDARD));
        }
        return true;
    }
}
