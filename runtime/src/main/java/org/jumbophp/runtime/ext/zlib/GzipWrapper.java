package org.jumbophp.runtime.ext.zlib;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.file.HandleFunctions;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code compress.zlib://}, and the {@code gz} functions, most of which are the file functions by other names. */
public final class GzipWrapper extends StreamWrapper {
    public static final GzipWrapper INSTANCE = new GzipWrapper();

    private GzipWrapper() {
        super("ZLIB", false);
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        Stream stream = open(opening.path, opening.mode, opening.options, opening.context);
        if (stream == null) {
            throw failure("operation failed");
        }
        return stream;
    }

    private static @Nullable Stream open(String url, String mode, int options, @Nullable StreamContext context) {
        if (mode.contains("+")) {
            if ((options & Opening.REPORT_ERRORS) != 0) {
                Errors.builtinWarning("Cannot open a zlib stream for reading and writing at the same time!");
            }
            return null;
        }
        Stream inner = Temporaries.hold(Streams.openWith(
                url.replaceFirst("(?i)^(compress\\.zlib://|zlib:)", ""), mode, options | Opening.MUST_SEEK, context));
        if (inner == null) {
            return null;
        }
        if (!mode.matches(".*[rwa].*")) {
            Errors.builtinWarning("gzopen failed");
            return null;
        }
        String digits = mode.replaceAll("\\D", "");
        long level = context != null && context.option("zlib", "level") != null
                ? Convert.toLong(context.option("zlib", "level"))
                : digits.isEmpty() ? -1 : digits.charAt(digits.length() - 1) - '0';
        return new GzipStream(inner, mode, level < 0 || level > 9 ? -1 : (int) level);
    }

    @Builtin("gzopen")
    static @Nullable Stream open(@NoNulBytes String filename, String mode, @Default("false") boolean useIncludePath) {
        return Temporaries.hold(
                open(filename, mode, Opening.REPORT_ERRORS | (useIncludePath ? Opening.USE_INCLUDE_PATH : 0), null));
    }

    @Builtin(value = "gzfile", returns = "array|false")
    static @Nullable PhpArray lines(@NoNulBytes String filename, @Default("false") boolean useIncludePath) {
        Stream stream = open(filename, "rb", useIncludePath);
        if (stream == null) {
            return null;
        }
        PhpArray lines = new PhpArray();
        for (PhpString line = stream.readLine(-1); line != null; line = stream.readLine(-1)) {
            lines.append(line);
        }
        return lines;
    }

    @Builtin(value = "readgzfile", returns = "int|false")
    static Object send(@NoNulBytes String filename, @Default("false") boolean useIncludePath) {
        Stream stream = open(filename, "rb", useIncludePath);
        return stream == null ? (Object) false : (Object) stream.passThrough();
    }

    @Builtin(
            value = {"gzwrite", "gzputs"},
            returns = "int|false")
    static Object write(Stream stream, PhpString data, @Default("null") @Nullable Long length) {
        return HandleFunctions.write(stream, data, length);
    }

    @Builtin("gzrewind")
    static boolean rewind(Stream stream) {
        return HandleFunctions.rewind(stream);
    }

    @Builtin("gzclose")
    static boolean close(Stream stream) {
        return HandleFunctions.close(stream);
    }

    @Builtin("gzeof")
    static boolean isAtEnd(Stream stream) {
        return stream.isAtEnd();
    }

    @Builtin(value = "gzgetc", returns = "string|false")
    static @Nullable PhpString character(Stream stream) {
        return HandleFunctions.character(stream);
    }

    @Builtin(value = "gzgets", returns = "string|false")
    static @Nullable PhpString line(Stream stream, @Default("null") @Nullable Long length) {
        return HandleFunctions.line(stream, length);
    }

    @Builtin(value = "gzread", returns = "string|false")
    static @Nullable PhpString read(Stream stream, long length) {
        return HandleFunctions.read(stream, length);
    }

    @Builtin("gzpassthru")
    static long passThrough(Stream stream) {
        return stream.passThrough();
    }

    @Builtin("gzseek")
    static long seek(Stream stream, long offset, @Default("SEEK_SET") long whence) {
        return HandleFunctions.seek(stream, offset, whence);
    }

    @Builtin(value = "gztell", returns = "int|false")
    static Object tell(Stream stream) {
        return HandleFunctions.tell(stream);
    }
}
