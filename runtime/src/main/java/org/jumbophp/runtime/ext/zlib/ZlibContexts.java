package org.jumbophp.runtime.ext.zlib;

import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** The functions that compress and decompress a piece at a time. */
public final class ZlibContexts {
    private static final int OPAQUE = Modifiers.FINAL | Modifiers.NOT_SERIALIZABLE | Modifiers.NO_DYNAMIC_PROPERTIES;

    /** What {@code deflate_init} returns. */
    @BuiltinClass(value = "DeflateContext", modifiers = OPAQUE)
    public static class Deflating extends PhpObject {
        private @Nullable Compression compression;

        public Deflating(PhpClass phpClass) {
            super(phpClass);
        }

        @Override
        protected void checkConstructible() {
            throw Errors.error("Cannot directly construct DeflateContext, use deflate_init() instead");
        }

        @Override
        public boolean isCloneable() {
            return false;
        }
    }

    /** What {@code inflate_init} returns. */
    @BuiltinClass(value = "InflateContext", modifiers = OPAQUE)
    public static class Inflating extends PhpObject {
        private int encoding;
        private PhpString dictionary = PhpString.EMPTY;
        private @Nullable Decompression decompression;
        private long status;

        public Inflating(PhpClass phpClass) {
            super(phpClass);
        }

        @Override
        protected void checkConstructible() {
            throw Errors.error("Cannot directly construct InflateContext, use inflate_init() instead");
        }

        @Override
        public boolean isCloneable() {
            return false;
        }
    }

    private ZlibContexts() {}

    private static long option(PhpArray options, String name, long otherwise, long least, long most) {
        long value = options.get(name) == null ? otherwise : Convert.toLong(options.get(name));
        if (value < least || value > most) {
            throw Errors.valueError(
                    "deflate_init(): \"" + name + "\" option must be between " + least + " and " + most);
        }
        return value;
    }

    private static PhpString dictionary(PhpArray options) {
        Object given = options.get("dictionary");
        if (given == null || given instanceof PhpString) {
            return Convert.toPhpString(given);
        }
        if (!(given instanceof PhpArray words)) {
            throw Errors.argumentTypeError(
                    2, "must be of type zero-terminated string or array, " + TypeNames.ofValue(given) + " given");
        }
        ByteBuilder joined = new ByteBuilder();
        for (int at = words.first(); at >= 0; at = words.next(at)) {
            PhpString word = Convert.toPhpString(words.valueAt(at));
            if (word.isEmpty() || word.indexOf(0, 0) >= 0) {
                throw Errors.argumentError(
                        2,
                        word.isEmpty() ? "must not contain empty strings" : "must not contain strings with null bytes");
            }
            joined.append(word).append(0);
        }
        return joined.finish();
    }

    @Builtin(value = "deflate_init", returns = "DeflateContext|false")
    static PhpObject startDeflating(long encoding, @Default("[]") @Type("object|array") Object options) {
        PhpArray given = Temporaries.hold(Convert.toArray(options));
        long level = option(given, "level", -1, -1, 9);
        option(given, "memory", 8, 1, 9);
        option(given, "window", 15, 8, 15);
        long strategy = Convert.toLong(given.get("strategy"));
        if (strategy < 0 || strategy > ZlibConstants.ZLIB_FIXED) {
            throw Errors.valueError(
                    "deflate_init(): \"strategy\" option must be one of ZLIB_FILTERED, ZLIB_HUFFMAN_ONLY, ZLIB_RLE, ZLIB_FIXED, or ZLIB_DEFAULT_STRATEGY");
        }
        PhpString dictionary = dictionary(given);
        if (!ZlibStrings.isEncoding(encoding)) {
            throw Errors.argumentError(
                    1, "must be one of ZLIB_ENCODING_RAW, ZLIB_ENCODING_GZIP, or ZLIB_ENCODING_DEFLATE");
        }
        Compression compression = new Compression((int) encoding, (int) level);
        compression.tune((int) strategy, dictionary);
        return deflating(compression);
    }

    static Deflating deflating(Compression compression) {
        Deflating context = (Deflating) Classes.builtin("DeflateContext").instantiate();
        context.compression = compression;
        return context;
    }

    private static void checkFlush(long mode) {
        if (mode < 0 || mode > ZlibConstants.ZLIB_BLOCK) {
            throw Errors.argumentError(
                    3,
                    "must be one of ZLIB_NO_FLUSH, ZLIB_PARTIAL_FLUSH, ZLIB_SYNC_FLUSH, ZLIB_FULL_FLUSH, ZLIB_BLOCK, or ZLIB_FINISH");
        }
    }

    @Builtin(value = "deflate_add", returns = "string|false")
    static PhpString deflate(Deflating context, PhpString data, @Default("ZLIB_SYNC_FLUSH") long flushMode) {
        checkFlush(flushMode);
        return data.isEmpty() && flushMode != ZlibConstants.ZLIB_FINISH
                ? data
                : context.compression.add(data, (int) flushMode);
    }

    @Builtin(value = "inflate_init", returns = "InflateContext|false")
    static PhpObject startInflating(long encoding, @Default("[]") @Type("object|array") Object options) {
        PhpArray given = Temporaries.hold(Convert.toArray(options));
        long window = given.get("window") == null ? 15 : Convert.toLong(given.get("window"));
        if (window < 8 || window > 15) {
            throw Errors.valueError("zlib window size (logarithm) (" + window + ") must be within 8..15");
        }
        PhpString dictionary = dictionary(given);
        if (!ZlibStrings.isEncoding(encoding)) {
            throw Errors.valueError(
                    "Encoding mode must be ZLIB_ENCODING_RAW, ZLIB_ENCODING_GZIP or ZLIB_ENCODING_DEFLATE");
        }
        Inflating context = (Inflating) Classes.builtin("InflateContext").instantiate();
        context.encoding = (int) encoding;
        context.dictionary = dictionary;
        return context;
    }

    @Builtin(value = "inflate_add", returns = "string|false")
    static @Nullable PhpString inflate(Inflating context, PhpString data, @Default("ZLIB_SYNC_FLUSH") long flushMode) {
        checkFlush(flushMode);
        if (context.decompression == null || context.decompression.isFinished()) {
            context.decompression = new Decompression(context.encoding, context.dictionary);
        }
        try {
            PhpString result = context.decompression.add(data, 0);
            context.status = context.decompression.isFinished()
                    ? ZlibConstants.ZLIB_STREAM_END
                    : flushMode == ZlibConstants.ZLIB_FINISH ? ZlibConstants.ZLIB_BUF_ERROR : ZlibConstants.ZLIB_OK;
            return result;
        } catch (DataFormatException failure) {
            boolean lacksDictionary = failure.getMessage().equals("need dictionary");
            context.status = lacksDictionary ? ZlibConstants.ZLIB_NEED_DICT : ZlibConstants.ZLIB_DATA_ERROR;
            Errors.builtinWarning(
                    lacksDictionary
                            ? "Inflating this data requires a preset dictionary, please specify it in the options array of inflate_init()"
                            : failure.getMessage());
            return null;
        }
    }

    @Builtin("inflate_get_status")
    static long status(Inflating context) {
        return context.status;
    }

    @Builtin("inflate_get_read_len")
    static long consumed(Inflating context) {
        return context.decompression == null ? 0 : context.decompression.consumed();
    }
}
