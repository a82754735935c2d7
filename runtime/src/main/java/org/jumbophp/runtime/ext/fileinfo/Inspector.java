package org.jumbophp.runtime.ext.fileinfo;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.SourceFiles;
import org.jumbophp.runtime.ext.standard.file.StatusFunctions;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** {@code finfo}, and its functions. */
@BuiltinClass(value = "finfo", tentative = true, modifiers = Modifiers.NOT_SERIALIZABLE)
public class Inspector extends PhpObject {
    private static final long MAX_READ = 7 << 20;
    private static final String NONE = "FILEINFO_NONE";

    private long defaultFlags;

    public Inspector(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    private static boolean names(@Nullable String database) {
        return database != null && !database.isEmpty();
    }

    @Method("__construct")
    final void construct(
            @Default(NONE) long flags, @Named("magic_database") @Default("null") @Nullable String database) {
        if (names(database)) {
            throw Errors.exception(
                    "Exception", "finfo::__construct(): Failed to load magic database at \"" + database + "\"");
        }
        defaultFlags = flags;
    }

    @Method(returns = "string|false")
    final @Nullable String file(
            @NoNulBytes String filename, @Default(NONE) long flags, @Default("null") @Nullable StreamContext context) {
        return describeFile(filename, flags == 0 ? defaultFlags : flags, context, 1);
    }

    @Method(returns = "string|false")
    final String buffer(PhpString string, @Default(NONE) long flags, @Default("null") @Nullable StreamContext context) {
        return FileType.of(string).format(flags == 0 ? defaultFlags : flags);
    }

    @Method(value = "set_flags", returns = "true")
    final void setFlags(long flags) {
        defaultFlags = flags;
    }

    private static @Nullable String describeFile(
            String filename, long flags, @Nullable StreamContext context, int argument) {
        if (filename.isEmpty()) {
            throw Errors.argumentError(argument, "must not be empty");
        }
        if (SourceFiles.schemeOf(filename) == null && StatusFunctions.isDirectory(filename)) {
            return FileType.DIRECTORY.format(flags & ~FileinfoConstants.FILEINFO_MIME);
        }
        Stream stream = Streams.open(filename, "rb", false, context);
        return stream == null ? null : FileType.of(stream.readAll(MAX_READ)).format(flags);
    }

    /** The same, as functions. */
    static final class Functions {
        private Functions() {}

        @Builtin(value = "finfo_open", returns = "finfo|false")
        static @Nullable Inspector open(@Default(NONE) long flags, @Default("null") @Nullable String magicDatabase) {
            if (names(magicDatabase)) {
                Errors.builtinWarning("Failed to load magic database at \"" + magicDatabase + "\"");
                return null;
            }
            Inspector inspector = (Inspector) Classes.builtin("finfo").instantiate();
            inspector.defaultFlags = flags;
            return inspector;
        }

        @Builtin(value = "finfo_close", returns = "true", deprecated = "8.5, as finfo objects are freed automatically")
        static void close(Inspector finfo) {}

        @Builtin(value = "finfo_set_flags", returns = "true")
        static void setFlags(Inspector finfo, long flags) {
            finfo.setFlags(flags);
        }

        @Builtin(value = "finfo_file", returns = "string|false")
        static @Nullable String file(
                Inspector finfo,
                @NoNulBytes String filename,
                @Default(NONE) long flags,
                @Default("null") @Nullable StreamContext context) {
            return describeFile(filename, flags == 0 ? finfo.defaultFlags : flags, context, 2);
        }

        @Builtin(value = "finfo_buffer", returns = "string|false")
        static String buffer(
                Inspector finfo,
                PhpString string,
                @Default(NONE) long flags,
                @Default("null") @Nullable StreamContext context) {
            return finfo.buffer(string, flags, context);
        }

        @Builtin(value = "mime_content_type", returns = "string|false")
        static @Nullable String mediaType(@Type("") @Nullable Object filename) {
            if (filename instanceof PhpString path) {
                return describeFile(path.toString(), FileinfoConstants.FILEINFO_MIME_TYPE, null, 1);
            }
            if (!(filename instanceof Stream stream) || stream.isClosed()) {
                throw Errors.argumentTypeError(
                        1, "must be of type resource|string, " + TypeNames.ofValue(filename) + " given");
            }
            long position = stream.tell();
            stream.seek(0, OpenFile.SEEK_SET);
            FileType type = FileType.of(stream.readAll(MAX_READ));
            stream.seek(position, OpenFile.SEEK_SET);
            return type.mediaType();
        }
    }
}
