package org.jumbophp.runtime.ext.standard.file;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.Printf;
import org.jumbophp.runtime.ext.standard.Scanf;
import org.jumbophp.runtime.ext.standard.stream.FileStream;
import org.jumbophp.runtime.ext.standard.stream.Listing;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamConstants;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamFunctions;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.ext.standard.stream.TemporaryFile;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code fopen}, and the functions that take what it returns. */
public final class HandleFunctions {
    private HandleFunctions() {}

    @Builtin("fopen")
    public static @Nullable PhpResource open(
            @NoNulBytes String filename,
            String mode,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable StreamContext context) {
        return Streams.open(filename, mode, useIncludePath, context);
    }

    @Builtin("tmpfile")
    static @Nullable PhpResource temporary() {
        TemporaryFile file = TemporaryFile.create(TemporaryFile.directory(), "php");
        return file == null ? null : file.toStream();
    }

    @Builtin("fclose")
    public static boolean close(Stream stream) {
        if (stream.isPinned || stream instanceof Listing) {
            Errors.builtinWarning("cannot close the provided stream, as it must not be manually closed");
            return false;
        }
        stream.close();
        return true;
    }

    @Builtin("feof")
    public static boolean isAtEnd(Stream stream) {
        return stream.isAtEnd();
    }

    @Builtin(value = "fgets", returns = "string|false")
    public static @Nullable PhpString line(Stream stream, @Default("null") @Nullable Long length) {
        if (length != null && length <= 0) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        return stream.readLine(length == null ? -1 : length - 1);
    }

    @Builtin(value = "fgetc", returns = "string|false")
    public static @Nullable PhpString character(Stream stream) {
        PhpString read = stream.read(1);
        return read == null || read.isEmpty() ? null : read;
    }

    @Builtin(value = "fread", returns = "string|false")
    public static @Nullable PhpString read(Stream stream, long length) {
        if (length < 1) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        return stream.read(length);
    }

    @Builtin(
            value = {"fwrite", "fputs"},
            returns = "int|false")
    public static Object write(Stream stream, PhpString data, @Default("null") @Nullable Long length) {
        int count = length == null ? data.length() : (int) Math.max(0, Math.min(length, data.length()));
        return StreamFunctions.countOrFalse(stream.write(data.bytes(), 0, count));
    }

    @Builtin("fprintf")
    static long print(Stream stream, PhpString format, @Nullable Object... values) {
        return printed(stream, Printf.format(format, values, 2));
    }

    @Builtin("vfprintf")
    static long printArray(Stream stream, PhpString format, PhpArray values) {
        return printed(stream, Printf.vsprintf(format, values));
    }

    private static long printed(Stream stream, PhpString text) {
        stream.write(text);
        return text.length();
    }

    @Builtin("fpassthru")
    public static long passThrough(Stream stream) {
        return stream.passThrough();
    }

    @Builtin("fflush")
    static boolean flush(Stream stream) {
        return stream.flush();
    }

    @Builtin("fsync")
    static boolean sync(Stream stream) {
        return sync(stream, true);
    }

    private static boolean sync(Stream stream, boolean withMetadata) {
        if (stream instanceof FileStream file) {
            return file.sync(withMetadata);
        }
        Errors.builtinWarning("Can't fsync this stream!");
        return false;
    }

    @Builtin("fdatasync")
    static boolean syncData(Stream stream) {
        return sync(stream, false);
    }

    @Builtin("rewind")
    public static boolean rewind(Stream stream) {
        return stream.seek(0, OpenFile.SEEK_SET);
    }

    @Builtin(value = "ftell", returns = "int|false")
    public static Object tell(Stream stream) {
        return StreamFunctions.countOrFalse(stream.tell());
    }

    @Builtin("fseek")
    public static long seek(Stream stream, long offset, @Default("SEEK_SET") long whence) {
        return stream.seek(offset, (int) whence) ? 0 : -1;
    }

    @Builtin("ftruncate")
    static boolean truncate(Stream stream, long size) {
        if (size < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        }
        if (!stream.canTruncate()) {
            Errors.builtinWarning("Can't truncate this stream!");
            return false;
        }
        return stream.truncate(size);
    }

    @Builtin(value = "fstat", returns = "array|false")
    public static @Nullable PhpArray status(Stream stream) {
        return StatusFunctions.toArray(stream.status());
    }

    @Builtin("flock")
    static boolean lock(Stream stream, long operation, @Default("null") @Nullable Reference wouldBlock) {
        return lock(stream, operation, wouldBlock, 2);
    }

    public static boolean lock(Stream stream, long operation, @Nullable Reference wouldBlock, int argument) {
        int kind = (int) (operation & StreamConstants.LOCK_UN);
        if (kind == 0) {
            throw Errors.argumentError(argument, "must be one of LOCK_SH, LOCK_EX, or LOCK_UN");
        }
        int errno = stream.lock((kind == StreamConstants.LOCK_UN ? OpenFile.LOCK_RELEASE : kind)
                | ((int) operation & OpenFile.LOCK_NON_BLOCKING));
        if (wouldBlock != null) {
            wouldBlock.set(errno == Errno.EAGAIN ? 1L : 0L);
        }
        return errno == 0;
    }

    @Builtin(value = "fscanf", returns = "array|int|false|null")
    static @Nullable Object scanLine(PhpResource stream, PhpString format, @Type("mixed") Reference... vars) {
        if (!(stream instanceof Stream open) || open.isClosed()) {
            throw Errors.typeError("fscanf(): supplied resource is not a valid File-Handle resource");
        }
        PhpString line = open.readLine(-1);
        return line == null ? (Object) false : Scanf.scan(line, format, vars);
    }
}
