package org.jumbophp.runtime.ext.standard.file;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.PlainWrapper;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamConstants;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamFunctions;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.ext.standard.stream.Wrappers;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/** The functions that open a file, deal with all of it, and close it. */
public final class WholeFiles {
    @Constant
    static final long FILE_USE_INCLUDE_PATH = 1;

    @Constant
    static final long FILE_IGNORE_NEW_LINES = 2;

    @Constant
    static final long FILE_SKIP_EMPTY_LINES = 4;

    @Constant
    static final long FILE_APPEND = 8;

    @Constant
    static final long FILE_NO_DEFAULT_CONTEXT = 16;

    @Constant(deprecated = "8.1, as the constant has no effect")
    static final long FILE_TEXT = 0;

    @Constant(deprecated = "8.1, as the constant has no effect")
    static final long FILE_BINARY = 0;

    private WholeFiles() {}

    @Builtin(value = "file_get_contents", returns = "string|false")
    static @Nullable PhpString contents(
            @NoNulBytes String filename,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable StreamContext context,
            @Default("0") long offset,
            @Default("null") @Nullable Long length) {
        if (length != null && length < 0) {
            throw Errors.argumentError(5, "must be greater than or equal to 0");
        }
        Stream stream = Streams.open(filename, "rb", useIncludePath, context);
        if (stream == null) {
            return null;
        }
        if (stream.kind().equals("STDIO")) {
            stream.isBuffered = false;
        }
        if (offset != 0 && !stream.seek(offset, offset > 0 ? OpenFile.SEEK_SET : OpenFile.SEEK_END)) {
            StreamFunctions.warnOfSeek(offset);
            return null;
        }
        return stream.readAll(length == null ? -1 : length);
    }

    private static @Nullable Stream open(String filename, String mode, long flags, @Nullable StreamContext context) {
        int options = Opening.REPORT_ERRORS | (int) (flags & FILE_USE_INCLUDE_PATH);
        return Temporaries.hold(Streams.openWith(
                filename,
                mode,
                options,
                (flags & FILE_NO_DEFAULT_CONTEXT) != 0 ? context : StreamContext.orDefault(context)));
    }

    @Builtin(value = "file_put_contents", returns = "int|false")
    static Object put(
            Frame frame,
            @NoNulBytes String filename,
            @Nullable Object data,
            @Default("0") long flags,
            @Default("null") @Nullable StreamContext context) {
        Stream source = data instanceof PhpResource ? Arguments.resource(frame, 1, data, Stream.class, "stream") : null;
        boolean appends = (flags & FILE_APPEND) != 0;
        boolean locks = (flags & StreamConstants.LOCK_EX) != 0;
        if (locks && !appends && PlainWrapper.withoutScheme(filename).contains("://")) {
            Errors.builtinWarning("Exclusive locks may only be set for regular files");
            return false;
        }
        Stream stream = open(filename, appends ? "ab" : locks ? "cb" : "wb", flags, context);
        if (stream == null) {
            return false;
        }
        if (locks && (!stream.canLock() || stream.lock(OpenFile.LOCK_EXCLUSIVE) != 0)) {
            stream.close();
            Errors.builtinWarning("Exclusive locks are not supported for this stream");
            return false;
        }
        if (locks && !appends) {
            stream.truncate(0);
        }
        if (source != null) {
            return StreamFunctions.countOrFalse(source.copyTo(stream, -1));
        }
        if (data instanceof PhpArray pieces) {
            return putPieces(stream, pieces, filename);
        }
        PhpString text = data instanceof PhpObject object ? object.toPhpString() : Convert.toPhpString(data);
        if (text == null) {
            return false;
        }
        long written = stream.write(text);
        if (written >= 0 && written != text.length()) {
            Errors.builtinWarning(
                    "Only " + written + " of " + text.length() + " bytes written, possibly out of free disk space");
            return false;
        }
        return StreamFunctions.countOrFalse(written);
    }

    private static Object putPieces(Stream stream, PhpArray pieces, String filename) {
        long total = 0;
        for (int at = pieces.first(); at >= 0; at = pieces.next(at)) {
            PhpString piece = Convert.toPhpString(pieces.valueAt(at));
            long written = stream.write(piece);
            if (written != piece.length()) {
                Errors.builtinWarning(
                        written < 0
                                ? "Failed to write " + piece.length() + " bytes to " + filename
                                : "Only " + written + " of " + piece.length() + " bytes written to " + filename);
                return false;
            }
            total += written;
        }
        return total;
    }

    @Builtin(value = "file", returns = "array|false")
    public static @Nullable PhpArray lines(
            @NoNulBytes String filename, @Default("0") long flags, @Default("null") @Nullable StreamContext context) {
        if ((flags & ~(FILE_USE_INCLUDE_PATH | FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES | FILE_NO_DEFAULT_CONTEXT))
                != 0) {
            throw Errors.argumentError(2, "must be a valid flag value");
        }
        Stream stream = open(filename, "rb", flags, context);
        if (stream == null) {
            return null;
        }
        PhpString text = stream.readAll(-1);
        int ending = stream.lineEndingOf(text);
        PhpArray lines = new PhpArray();
        int start = 0;
        while (start < text.length()) {
            int found = text.indexOf(ending, start);
            int next = found < 0 ? text.length() : found + 1;
            int end = next;
            if (found >= 0 && (flags & FILE_IGNORE_NEW_LINES) != 0) {
                end = found > start && ending == '\n' && text.byteAt(found - 1) == '\r' ? found - 1 : found;
            }
            if (end > start || (flags & FILE_SKIP_EMPTY_LINES) == 0) {
                lines.append(text.substring(start, end));
            }
            start = next;
        }
        return lines;
    }

    @Builtin(value = "readfile", returns = "int|false")
    public static Object send(
            @NoNulBytes String filename,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable StreamContext context) {
        Stream stream = Streams.open(filename, "rb", useIncludePath, context);
        return stream == null ? (Object) false : (Object) stream.passThrough();
    }

    @Builtin(value = "md5_file", returns = "string|false")
    static @Nullable PhpString md5(@NoNulBytes String filename, @Default("false") boolean binary) {
        return digest("MD5", filename, binary);
    }

    @Builtin(value = "sha1_file", returns = "string|false")
    static @Nullable PhpString sha1(@NoNulBytes String filename, @Default("false") boolean binary) {
        return digest("SHA-1", filename, binary);
    }

    private static @Nullable PhpString digest(String algorithm, String filename, boolean binary) {
        Stream stream = open(filename, "rb", FILE_NO_DEFAULT_CONTEXT, null);
        if (stream == null) {
            return null;
        }
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException(missing);
        }
        byte[] chunk = new byte[Stream.DEFAULT_CHUNK_SIZE];
        for (int count = stream.read(chunk, 0, chunk.length); count > 0; count = stream.read(chunk, 0, chunk.length)) {
            digest.update(chunk, 0, count);
        }
        PhpString sum = PhpString.wrap(digest.digest());
        return binary ? sum : BinaryText.toHex(sum);
    }

    @Builtin("copy")
    public static boolean copy(
            Request request,
            @NoNulBytes String from,
            @NoNulBytes String to,
            @Default("null") @Nullable StreamContext context) {
        Wrappers.Target origin = Wrappers.locate(from, 0);
        if (origin != null && origin.isPlain() && !OpenBasedir.check(request, origin.path())) {
            return false;
        }
        StreamContext used = StreamContext.orDefault(context);
        FileStatus source = origin == null ? null : origin.wrapper().status(origin.path(), 0, used);
        if (source != null && !mayCopy(source, to, used)) {
            return false;
        }
        Stream reader = Streams.open(from, "rb", false, used);
        Stream writer = reader == null ? null : Streams.open(to, "wb", false, used);
        return writer != null && reader.copyTo(writer, -1) >= 0;
    }

    private static boolean mayCopy(FileStatus source, String to, StreamContext context) {
        if (source.isDirectory()) {
            Errors.builtinWarning("The first argument to copy() function cannot be a directory");
            return false;
        }
        Wrappers.Target destination = Wrappers.locate(to, 0);
        FileStatus target = destination == null
                ? null
                : destination.wrapper().status(destination.path(), StreamConstants.STREAM_URL_STAT_QUIET, context);
        if (target == null) {
            return true;
        }
        if (target.isDirectory()) {
            Errors.builtinWarning("The second argument to copy() function cannot be a directory");
            return false;
        }
        long inode = source.get(FileStatus.Field.INO);
        return inode == 0
                || inode != target.get(FileStatus.Field.INO)
                || source.get(FileStatus.Field.DEV) != target.get(FileStatus.Field.DEV);
    }
}
