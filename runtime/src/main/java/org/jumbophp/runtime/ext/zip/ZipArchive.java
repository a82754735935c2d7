package org.jumbophp.runtime.ext.zip;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.archive.ZipEncryption;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.ext.standard.file.Glob;
import org.jumbophp.runtime.ext.standard.file.Replacement;
import org.jumbophp.runtime.ext.standard.file.StatusFunctions;
import org.jumbophp.runtime.ext.standard.stream.ArchivedStream;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamFunctions;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code ZipArchive}: the methods on entries. */
@BuiltinClass(
        value = "ZipArchive",
        interfaces = "Countable",
        tentative = true,
        properties = {
            "public int $lastId",
            "public int $status",
            "public int $statusSys",
            "public int $numFiles",
            "public string $filename",
            "public string $comment"
        })
public class ZipArchive extends ZipState {
    private static final String OVERWRITES = "ZipArchive::FL_OVERWRITE";

    public ZipArchive(PhpClass phpClass) {
        super(phpClass);
    }

    private boolean add(String name, byte[] contents, long modified, int mode, long flags) {
        int index = find(name, 0);
        if (index >= 0 && (flags & FL_OVERWRITE) == 0) {
            return fail(ER_EXISTS);
        }
        if (name.length() > 0xffff) {
            return fail(ER_INVAL);
        }
        index = index >= 0 ? index : (int) count();
        setDeclared("lastId", (long) index);
        return replace(
                index, ZipMember.of(name, contents, Deflater.DEFAULT_COMPRESSION, ZipMember.toDosTime(modified), mode));
    }

    @Method
    final boolean addEmptyDir(String dirname, @Default("0") long flags) {
        return !dirname.isEmpty()
                && add(
                        BytePaths.join(dirname, ""),
                        new byte[0],
                        System.currentTimeMillis() / 1000,
                        FileStatus.DIRECTORY | 0777,
                        0);
    }

    @Method
    final boolean addFromString(String name, PhpString content, @Default(OVERWRITES) long flags) {
        return add(name, content.toByteArray(), System.currentTimeMillis() / 1000, FileStatus.REGULAR | 0666, flags);
    }

    @Method
    final boolean addFile(
            Request request,
            @NoNulBytes String filepath,
            @Default("\"\"") String entryname,
            @Default("0") long start,
            @Default("0") long length,
            @Default(OVERWRITES) long flags) {
        if (filepath.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        try {
            OpenBasedir.require(request, filepath);
            byte[] all = request.os.files.readAll(request.os.absolute(filepath));
            FileStatus status = request.os.status(filepath, true);
            if (start < 0 || start > all.length || length > all.length - start) {
                return fail(ER_INVAL);
            }
            return add(
                    entryname.isEmpty() ? filepath : entryname,
                    Arrays.copyOfRange(all, (int) start, length > 0 ? (int) (start + length) : all.length),
                    status.get(FileStatus.Field.MTIME),
                    (int) status.get(FileStatus.Field.MODE),
                    flags);
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return false;
        }
    }

    @Method
    final boolean replaceFile(
            Request request,
            @NoNulBytes String filepath,
            long index,
            @Default("0") long start,
            @Default("0") long length,
            @Default("0") long flags) {
        return member(index) != null && addFile(request, filepath, member(index).name(), start, length, FL_OVERWRITE);
    }

    @Method(returns = "array|false")
    final @Nullable PhpArray addGlob(
            Request request, @NoNulBytes String pattern, @Default("0") long flags, @Default("[]") PhpArray options) {
        return addAll(request, Glob.allowedMatches(request, pattern, flags), options);
    }

    @Method(returns = "array|false")
    final @Nullable PhpArray addPattern(
            Request request,
            PhpString pattern,
            @Default("\".\"") @NoNulBytes String path,
            @Default("[]") PhpArray options) {
        Callee matcher = Callables.resolveOrNull(PhpString.of("preg_match"));
        return addAll(
                request,
                Glob.allowedMatches(request, BytePaths.join(path, "*"), 0).stream()
                        .filter(file -> matcher.test(pattern, PhpString.of(BytePaths.lastName(file))))
                        .toList(),
                options);
    }

    private @Nullable PhpArray addAll(Request request, List<String> paths, PhpArray options) {
        String removed = Convert.toName(options.get("remove_path"));
        List<String> files = paths.stream().filter(StatusFunctions::isFile).toList();
        for (String file : files) {
            String name = Convert.toBool(options.get("remove_all_path"))
                    ? BytePaths.lastName(file)
                    : !removed.isEmpty() && file.startsWith(removed)
                            ? file.substring(removed.length()).replaceFirst("^/", "")
                            : file;
            if (!addFile(request, file, Convert.toName(options.get("add_path")) + name, 0, 0, FL_OVERWRITE)) {
                return null;
            }
        }
        return DirectoryFunctions.toList(files);
    }

    private boolean change(long index, UnaryOperator<@Nullable ZipMember> change) {
        return member(index) == null ? fail(ER_INVAL) : replace((int) index, change.apply(member(index)));
    }

    @Method
    final boolean renameIndex(long index, @Named("new_name") String newName) {
        if (newName.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        }
        return find(newName, 0) >= 0 && find(newName, 0) != index
                ? fail(ER_EXISTS)
                : change(index, old -> old.with(newName, old.dosTime(), old.system(), old.attributes(), old.comment()));
    }

    @Method
    final boolean renameName(String name, @Named("new_name") String newName) {
        return renameIndex(find(name, 0), newName);
    }

    @Method
    final boolean setCommentIndex(long index, String comment) {
        if (comment.length() > 0xffff) {
            throw Errors.argumentError(2, "must be less than 65535 bytes");
        }
        return change(index, old -> old.with(old.name(), old.dosTime(), old.system(), old.attributes(), comment));
    }

    @Method
    final boolean setCommentName(String name, String comment) {
        return setCommentIndex(find(name, 0), comment);
    }

    @Method
    final boolean setMtimeIndex(long index, long timestamp, @Default("0") long flags) {
        return change(
                index,
                old -> old.with(
                        old.name(), ZipMember.toDosTime(timestamp), old.system(), old.attributes(), old.comment()));
    }

    @Method
    final boolean setMtimeName(String name, long timestamp, @Default("0") long flags) {
        return setMtimeIndex(find(name, 0), timestamp, flags);
    }

    @Method
    final boolean setExternalAttributesIndex(long index, long opsys, long attr, @Default("0") long flags) {
        return change(index, old -> old.with(old.name(), old.dosTime(), (int) opsys, (int) attr, old.comment()));
    }

    @Method
    final boolean setExternalAttributesName(String name, long opsys, long attr, @Default("0") long flags) {
        return setExternalAttributesIndex(find(name, 0), opsys, attr, flags);
    }

    @Method
    final boolean getExternalAttributesIndex(long index, Reference opsys, Reference attr, @Default("0") long flags) {
        ZipMember member = member(index);
        if (member != null) {
            opsys.set((long) member.system());
            attr.set(Integer.toUnsignedLong(member.attributes()));
        }
        return member != null;
    }

    @Method
    final boolean getExternalAttributesName(String name, Reference opsys, Reference attr, @Default("0") long flags) {
        return getExternalAttributesIndex(find(name, flags), opsys, attr, flags);
    }

    @Method(tentative = false)
    static boolean isCompressionMethodSupported(long method, @Default("true") boolean enc) {
        return method == CM_DEFAULT || method == CM_STORE || method == CM_DEFLATE;
    }

    @Method(tentative = false)
    static boolean isEncryptionMethodSupported(long method, @Default("true") boolean enc) {
        return method == EM_NONE
                || (method >= EM_AES_128 && method <= EM_AES_256)
                || (method == EM_TRAD_PKWARE && !enc);
    }

    @Method
    final boolean setCompressionIndex(long index, long method, @Default("0") long compflags) {
        PhpString contents = getFromIndex(index, 0, 0);
        if (contents == null || !isCompressionMethodSupported(method, true)) {
            return contents != null && fail(ER_COMPNOTSUPP);
        }
        ZipMember member = member(index);
        if (isEncrypted(member)) {
            encryptions.putIfAbsent(
                    (int) index,
                    new Encryption(
                            ZipEncryption.strengthOf(member) == 0 ? 3 : ZipEncryption.strengthOf(member),
                            defaultPassword));
        }
        int level = method == CM_STORE
                ? 0
                : compflags > 0 && compflags <= 9 ? (int) compflags : Deflater.DEFAULT_COMPRESSION;
        return change(
                index,
                old -> ZipMember.of(old.name(), contents.toByteArray(), level, 0, 0)
                        .with(old.name(), old.dosTime(), old.system(), old.attributes(), old.comment()));
    }

    @Method
    final boolean setCompressionName(String name, long method, @Default("0") long compflags) {
        return setCompressionIndex(find(name, 0), method, compflags);
    }

    @Method(returns = "string|false")
    final @Nullable String getCommentIndex(long index, @Default("0") long flags) {
        return member(index) == null ? null : member(index).comment();
    }

    @Method(returns = "string|false")
    final @Nullable String getCommentName(String name, @Default("0") long flags) {
        return getCommentIndex(find(name, flags), flags);
    }

    @Method
    final boolean deleteIndex(long index) {
        return change(index, old -> null);
    }

    @Method
    final boolean deleteName(String name) {
        return deleteIndex(find(name, 0));
    }

    @Method(returns = "array|false")
    final @Nullable PhpArray statIndex(long index, @Default("0") long flags) {
        ZipMember member = member(index);
        if (member == null) {
            return null;
        }
        PhpArray status = new PhpArray();
        status.put("name", PhpString.of(nameOf(member, flags)));
        status.put("index", index);
        status.put("crc", Integer.toUnsignedLong(member.checksum()));
        status.put("size", member.size());
        status.put("mtime", member.modified());
        status.put("comp_size", (long) member.stored().remaining());
        status.put("comp_method", (long) ZipEncryption.methodOf(member));
        status.put("encryption_method", (long)
                (!isEncrypted(member)
                        ? EM_NONE
                        : ZipEncryption.strengthOf(member) == 0
                                ? EM_TRAD_PKWARE
                                : EM_AES_128 - 1 + ZipEncryption.strengthOf(member)));
        return status;
    }

    @Method(returns = "array|false")
    final @Nullable PhpArray statName(String name, @Default("0") long flags) {
        return statIndex(find(name, flags), flags);
    }

    @Method(returns = "int|false")
    final Object locateName(String name, @Default("0") long flags) {
        return StreamFunctions.countOrFalse(find(name, flags));
    }

    @Method(returns = "string|false")
    final @Nullable String getNameIndex(long index, @Default("0") long flags) {
        return member(index) == null ? null : nameOf(member(index), flags);
    }

    @Method(returns = "string|false")
    final @Nullable PhpString getFromIndex(long index, @Default("0") long len, @Default("0") long flags) {
        ZipMember member = member(index);
        try {
            if (member == null) {
                return null;
            }
            MemoryLimit.checkAllocation(member.size(), false);
            byte[] contents = !isEncrypted(member)
                    ? member.contents()
                    : defaultPassword == null ? null : ZipEncryption.decrypt(member, defaultPassword);
            if (contents == null) {
                fail(defaultPassword == null ? ER_NOPASSWD : ER_WRONGPASSWD);
                return null;
            }
            return PhpString.wrap(contents, len > 0 ? (int) Math.min(len, contents.length) : contents.length);
        } catch (ZipException failure) {
            fail(isCompressionMethodSupported(ZipEncryption.methodOf(member), false) ? ER_CRC : ER_COMPNOTSUPP);
            return null;
        }
    }

    @Method(returns = "string|false")
    final @Nullable PhpString getFromName(String name, @Default("0") long len, @Default("0") long flags) {
        return getFromIndex(find(name, flags), len, flags);
    }

    @Method
    final @Nullable Stream getStreamIndex(long index, @Default("0") long flags) {
        PhpString contents = getFromIndex(index, 0, flags);
        return contents == null ? null : new ArchivedStream("zip", "rb", contents, null);
    }

    @Method
    final @Nullable Stream getStreamName(String name, @Default("0") long flags) {
        return getStreamIndex(find(name, flags), flags);
    }

    @Method
    final @Nullable Stream getStream(String name) {
        return getStreamName(name, 0);
    }

    @Method
    final boolean extractTo(
            @NoNulBytes String pathto, @Default("null") @Type("array|string|null") @Nullable Object files) {
        requireOpen();
        PhpArray names = files instanceof PhpArray list ? list : PhpArray.of(files);
        boolean extracted = !pathto.isEmpty() && !names.isEmpty();
        for (int i = 0; files == null && i < count(); i++) {
            extracted = extracted && (member(i) == null || extract(pathto, i));
        }
        for (int at = names.first(); files != null && at >= 0; at = names.next(at)) {
            extracted = extracted && extract(pathto, find(Convert.toName(names.valueAt(at)), 0));
        }
        return extracted;
    }

    /** No name leads out of the directory. */
    private boolean extract(String directory, int index) {
        PhpString contents = getFromIndex(index, 0, 0);
        if (contents == null) {
            return false;
        }
        String path = directory + BytePaths.normalize("/" + member(index).readableName());
        try {
            Replacement.extract(path, member(index).name().endsWith("/") ? null : contents, 0666);
            return true;
        } catch (OsException failure) {
            Streams.warn(path, "Failed to open stream: " + failure.getMessage());
            return false;
        }
    }

    private static boolean isEncrypted(ZipMember member) {
        return (member.flags() & ZipMember.ENCRYPTED) != 0;
    }

    @Method
    final boolean setPassword(@Sensitive PhpString password) {
        requireOpen();
        defaultPassword = password.isEmpty() ? defaultPassword : password;
        return !password.isEmpty();
    }

    @Method
    final boolean setEncryptionIndex(
            long index, long method, @Sensitive @Default("null") @Nullable PhpString password) {
        if (member(index) == null || !isEncryptionMethodSupported(method, true)) {
            return fail(member(index) == null ? ER_INVAL : ER_ENCRNOTSUPP);
        }
        // Compressing an encrypted entry again leaves it in the clear until the archive closes.
        if (!(isEncrypted(member(index)) ? setCompressionIndex(index, CM_DEFAULT, 0) : change(index, old -> old))) {
            return false;
        }
        encryptions.compute(
                (int) index,
                (key, old) -> method == EM_NONE ? null : new Encryption((int) method - EM_AES_128 + 1, password));
        return true;
    }

    @Method
    final boolean setEncryptionName(
            String name, long method, @Sensitive @Default("null") @Nullable PhpString password) {
        return setEncryptionIndex(find(name, 0), method, password);
    }

    private static String nameOf(ZipMember member, long flags) {
        return (flags & FL_ENC_RAW) != 0 ? member.name() : member.readableName();
    }
}
