package org.jumbophp.runtime.ext.spl.file;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.ext.standard.Scanf;
import org.jumbophp.runtime.ext.standard.file.CsvFormat;
import org.jumbophp.runtime.ext.standard.file.HandleFunctions;
import org.jumbophp.runtime.ext.standard.file.StatusFunctions;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** {@code SplFileObject}: an open file that iterates over its lines or its records. */
@BuiltinClass(
        value = "SplFileObject",
        parent = "SplFileInfo",
        interfaces = {"RecursiveIterator", "SeekableIterator"},
        tentative = true)
public class FileObject extends FileInfo {
    @Constant
    static final long DROP_NEW_LINE = 1;

    @Constant
    static final long READ_AHEAD = 2;

    @Constant
    static final long SKIP_EMPTY = 4;

    @Constant
    static final long READ_CSV = 8;

    private static final String COMMA = "\",\"";
    private static final String QUOTE = "\"\\\"\"";
    private static final String BACKSLASH = "\"\\\\\"";

    private @Nullable Stream stream;
    private @Nullable PhpString line;
    /** The line's fields. */
    private @Nullable Object value;

    private long lineNumber;
    private long maxLineLength;
    private long flags;
    private CsvFormat format = CsvFormat.DEFAULT;
    private boolean hasOwnEscape;
    private String openMode = "";

    /** A file in memory, which moves to disk past a size. */
    @BuiltinClass(value = "SplTempFileObject", parent = "SplFileObject", tentative = true)
    public static class Temporary extends FileObject {
        public Temporary(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        final void construct(Frame frame, @Default("2097152") long maxMemory) {
            open(
                    maxMemory < 0
                            ? "php://memory"
                            : CsvFormat.isGiven(frame, 1) ? "php://temp/maxmemory:" + maxMemory : "php://temp",
                    "wb",
                    false,
                    null);
            directory = "";
        }
    }

    public FileObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    final void open(
            @NoNulBytes String filename,
            @Default("\"r\"") String mode,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable StreamContext context) {
        if (stream != null) {
            throw Errors.error("Cannot call constructor twice");
        }
        if (throwing("RuntimeException", () -> StatusFunctions.isDirectory(filename))) {
            throw Errors.exception("LogicException", "Cannot use SplFileObject with directories");
        }
        stream = Counts.retain(
                throwing("RuntimeException", () -> Streams.open(filename, mode, useIncludePath, context)));
        if (stream == null) {
            throw Errors.exception("RuntimeException", "Cannot open file '" + filename + "'");
        }
        stream.isPinned = true;
        openMode = mode;
        pathName = filename.length() > 1 && filename.endsWith("/")
                ? filename.substring(0, filename.length() - 1)
                : filename;
        String found = withoutFinalSlashes(stream.uri);
        directory = found.substring(0, Math.max(0, found.lastIndexOf('/')));
    }

    private Stream stream() {
        if (stream == null || stream.isClosed()) {
            throw Errors.error("The parent constructor was not called: the object is in an invalid state");
        }
        return stream;
    }

    private boolean has(long flag) {
        return (flags & flag) != 0;
    }

    private void forgetLine() {
        line = null;
        keep(null);
    }

    private void keep(@Nullable Object newValue) {
        Object old = value;
        value = Counts.retain(newValue);
        Counts.release(old);
    }

    private boolean hasMore(boolean quiet) {
        boolean ended = stream().isAtEnd();
        if (ended && !quiet) {
            throw Errors.exception("RuntimeException", "Cannot read from file " + pathName);
        }
        return !ended;
    }

    private boolean readRawLine(boolean quiet, boolean counts, boolean keepsEnding) {
        forgetLine();
        if (!hasMore(quiet)) {
            return false;
        }
        PhpString read = stream().readLine(maxLineLength > 0 ? maxLineLength : -1);
        line = read == null ? PhpString.EMPTY : keepsEnding || !has(DROP_NEW_LINE) ? read : withoutEnding(read);
        lineNumber += counts ? 1 : 0;
        return true;
    }

    private static PhpString withoutEnding(PhpString text) {
        int end = text.length();
        if (end == 0 || text.byteAt(end - 1) != '\n') {
            return text;
        }
        return text.substring(0, end > 1 && text.byteAt(end - 2) == '\r' ? end - 2 : end - 1);
    }

    private boolean readRecord(CsvFormat dialect) {
        do {
            if (!readRawLine(true, line != null, true)) {
                return false;
            }
        } while (has(SKIP_EMPTY) && (has(READ_CSV) && has(DROP_NEW_LINE) ? withoutEnding(line) : line).isEmpty());
        keep(dialect.parse(line, stream));
        return true;
    }

    private boolean readOne() {
        if (has(READ_CSV)) {
            return readRecord(format);
        }
        if (phpClass.methods
                .get("getcurrentline")
                .equals(Classes.builtin("SplFileObject").methods.get("getcurrentline"))) {
            return readRawLine(true, line != null, false);
        }
        forgetLine();
        if (!hasMore(true)) {
            return false;
        }
        Object given = Methods.call(this, "getcurrentline");
        lineNumber += line != null || value != null ? 1 : 0;
        forgetLine();
        if (!(given instanceof PhpString text)) {
            throw Errors.typeError(phpClass.displayName() + "::getCurrentLine(): Return value must be of type string, "
                    + TypeNames.ofValue(given) + " returned");
        }
        line = text;
        return true;
    }

    private boolean readLine() {
        boolean read = readOne();
        while (read && has(SKIP_EMPTY) && line.isEmpty()) {
            forgetLine();
            read = readOne();
        }
        return read;
    }

    @Method
    final void rewind() {
        if (!stream().seek(0, OpenFile.SEEK_SET)) {
            throw Errors.exception("RuntimeException", "Cannot rewind file " + pathName);
        }
        forgetLine();
        lineNumber = 0;
        if (has(READ_AHEAD)) {
            readLine();
        }
    }

    @Method
    final boolean eof() {
        return stream().isAtEnd();
    }

    @Method
    final boolean valid() {
        return has(READ_AHEAD) ? line != null || value != null : !eof();
    }

    @Method({"fgets", "getCurrentLine"})
    final PhpString nextLine() {
        readRawLine(false, true, false);
        return line;
    }

    @Method(returns = "string|false")
    final @Nullable PhpString fread(long length) {
        if (length <= 0) {
            throw Errors.argumentError(1, "must be greater than 0");
        }
        return stream().read(length);
    }

    private CsvFormat dialect(
            Frame frame, int number, CsvFormat base, PhpString separator, PhpString enclosure, PhpString escape) {
        boolean escapeGiven = CsvFormat.isGiven(frame, number + 2);
        CsvFormat dialect = base.with(
                number,
                CsvFormat.isGiven(frame, number) ? separator : null,
                CsvFormat.isGiven(frame, number + 1) ? enclosure : null,
                escapeGiven ? escape : null);
        if (!escapeGiven && !hasOwnEscape) {
            Errors.builtinDeprecated(
                    frame.function().displayName().endsWith("setCsvControl")
                            ? "the $escape parameter must be provided as its default value will change"
                            : "the $escape parameter must be provided, as its default value will change, either explicitly or via SplFileObject::setCsvControl()");
        }
        return dialect;
    }

    @Method(returns = "array|false")
    final Object fgetcsv(
            Frame frame,
            @Default(COMMA) PhpString separator,
            @Default(QUOTE) PhpString enclosure,
            @Default(BACKSLASH) PhpString escape) {
        return readRecord(dialect(frame, 1, format, separator, enclosure, escape)) ? value : (Object) false;
    }

    @Method(returns = "int|false")
    final Object fputcsv(
            Frame frame,
            PhpArray fields,
            @Default(COMMA) PhpString separator,
            @Default(QUOTE) PhpString enclosure,
            @Default(BACKSLASH) PhpString escape,
            @Default("\"\\n\"") PhpString eol) {
        return dialect(frame, 2, format, separator, enclosure, escape).write(stream(), fields, eol);
    }

    @Method
    final void setCsvControl(
            Frame frame,
            @Default(COMMA) PhpString separator,
            @Default(QUOTE) PhpString enclosure,
            @Default(BACKSLASH) PhpString escape) {
        hasOwnEscape = CsvFormat.isGiven(frame, 3);
        format = dialect(frame, 1, CsvFormat.DEFAULT, separator, enclosure, escape);
    }

    @Method
    final PhpArray getCsvControl() {
        return PhpArray.of(
                PhpString.ofByte(format.separator()),
                PhpString.ofByte(format.enclosure()),
                format.escape() == CsvFormat.NO_ESCAPE ? PhpString.EMPTY : PhpString.ofByte(format.escape()));
    }

    @Method
    final boolean flock(long operation, @Default("null") @Nullable Reference wouldBlock) {
        return HandleFunctions.lock(stream(), operation, wouldBlock, 1);
    }

    @Method
    final boolean fflush() {
        return stream().flush();
    }

    @Method(returns = "int|false")
    final Object ftell() {
        return HandleFunctions.tell(stream());
    }

    @Method
    final long fseek(long offset, @Default("SEEK_SET") long whence) {
        forgetLine();
        return HandleFunctions.seek(stream(), offset, whence);
    }

    @Method(returns = "string|false")
    final @Nullable PhpString fgetc() {
        forgetLine();
        PhpString read = HandleFunctions.character(stream());
        lineNumber += read != null && read.byteAt(0) == '\n' ? 1 : 0;
        return read;
    }

    @Method
    final long fpassthru() {
        return stream().passThrough();
    }

    @Method(returns = "array|int|null")
    final @Nullable Object fscanf(PhpString format, @Type("mixed") Reference... vars) {
        readRawLine(false, line != null, false);
        return Scanf.scan(line, format, vars);
    }

    @Method(returns = "int|false")
    final Object fwrite(PhpString data, @Default("null") @Nullable Long length) {
        return HandleFunctions.write(stream(), data, length);
    }

    @Method(returns = "array")
    final Object fstat() {
        PhpArray status = HandleFunctions.status(stream());
        return status == null ? (Object) false : status;
    }

    @Method
    final boolean ftruncate(long size) {
        if (!stream().canTruncate()) {
            throw Errors.exception("LogicException", "Can't truncate file " + pathName);
        }
        if (size < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        }
        return stream().truncate(size);
    }

    @Method(returns = "array|string|false")
    final Object current() {
        if (line == null && value == null) {
            readLine();
        }
        return value != null ? value : line != null ? line : (Object) false;
    }

    @Method
    final long key() {
        return lineNumber;
    }

    @Method
    final void next() {
        forgetLine();
        if (has(READ_AHEAD)) {
            readLine();
        }
        lineNumber++;
    }

    @Method
    final void setFlags(long flags) {
        this.flags = flags;
    }

    @Method
    final long getFlags() {
        return flags & (DROP_NEW_LINE | READ_AHEAD | SKIP_EMPTY | READ_CSV);
    }

    @Method
    final void setMaxLineLen(long maxLength) {
        if (maxLength < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        }
        maxLineLength = maxLength;
    }

    @Method
    final long getMaxLineLen() {
        return maxLineLength;
    }

    @Method(returns = "false")
    final Object hasChildren() {
        return false;
    }

    @Method(returns = "null")
    final @Nullable Object getChildren() {
        return null;
    }

    @Method
    final void seek(@Named("line") long target) {
        if (target < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        }
        rewind();
        for (long i = 0; i < target; i++) {
            if (!readLine()) {
                return;
            }
        }
        if (target > 0 && !has(READ_AHEAD)) {
            lineNumber++;
            forgetLine();
        }
    }

    @Method(value = "__toString")
    final PhpString currentText() {
        if (line == null) {
            readRawLine(false, false, false);
        }
        return line;
    }

    @Override
    public String fullName() {
        stream();
        return super.fullName();
    }

    @Override
    void describe(PhpArray info) {
        if (stream != null) {
            info.put("\0SplFileObject\0openMode", PhpString.of(openMode));
            info.put("\0SplFileObject\0delimiter", PhpString.ofByte(format.separator()));
            info.put("\0SplFileObject\0enclosure", PhpString.ofByte(format.enclosure()));
        }
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(stream);
        visitor.accept(value);
    }
}
