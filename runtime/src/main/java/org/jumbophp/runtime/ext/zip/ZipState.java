package org.jumbophp.runtime.ext.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.archive.ZipContents;
import org.jumbophp.runtime.archive.ZipEncryption;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.file.Replacement;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/** The constants of {@code ZipArchive}, and the archive that one has open. Changes stay in memory until it closes. */
public abstract class ZipState extends PhpObject {
    @Constant
    static final int CREATE = 1;

    @Constant
    static final int EXCL = 2;

    @Constant
    static final int CHECKCONS = 4;

    @Constant
    static final int OVERWRITE = 8;

    @Constant
    static final int RDONLY = 16;

    @Constant
    static final int FL_NOCASE = 1;

    @Constant
    static final int FL_NODIR = 2;

    @Constant
    static final int FL_COMPRESSED = 4;

    @Constant
    static final int FL_UNCHANGED = 8;

    @Constant
    static final int FL_RECOMPRESS = 16;

    @Constant
    static final int FL_ENCRYPTED = 32;

    @Constant
    static final int FL_OVERWRITE = 8192;

    @Constant
    static final int FL_LOCAL = 256;

    @Constant
    static final int FL_CENTRAL = 512;

    @Constant
    static final int FL_ENC_GUESS = 0;

    @Constant
    static final int FL_ENC_RAW = 64;

    @Constant
    static final int FL_ENC_STRICT = 128;

    @Constant
    static final int FL_ENC_UTF_8 = 2048;

    @Constant
    static final int FL_ENC_CP437 = 4096;

    @Constant
    static final int FL_OPEN_FILE_NOW = 1073741824;

    @Constant
    static final int CM_DEFAULT = -1;

    @Constant
    static final int CM_STORE = 0;

    @Constant
    static final int CM_SHRINK = 1;

    @Constant
    static final int CM_REDUCE_1 = 2;

    @Constant
    static final int CM_REDUCE_2 = 3;

    @Constant
    static final int CM_REDUCE_3 = 4;

    @Constant
    static final int CM_REDUCE_4 = 5;

    @Constant
    static final int CM_IMPLODE = 6;

    @Constant
    static final int CM_DEFLATE = 8;

    @Constant
    static final int CM_DEFLATE64 = 9;

    @Constant
    static final int CM_PKWARE_IMPLODE = 10;

    @Constant
    static final int CM_BZIP2 = 12;

    @Constant
    static final int CM_LZMA = 14;

    @Constant
    static final int CM_LZMA2 = 33;

    @Constant
    static final int CM_ZSTD = 93;

    @Constant
    static final int CM_XZ = 95;

    @Constant
    static final int CM_TERSE = 18;

    @Constant
    static final int CM_LZ77 = 19;

    @Constant
    static final int CM_WAVPACK = 97;

    @Constant
    static final int CM_PPMD = 98;

    @Constant
    static final int ER_OK = 0;

    @Constant
    static final int ER_MULTIDISK = 1;

    @Constant
    static final int ER_RENAME = 2;

    @Constant
    static final int ER_CLOSE = 3;

    @Constant
    static final int ER_SEEK = 4;

    @Constant
    static final int ER_READ = 5;

    @Constant
    static final int ER_WRITE = 6;

    @Constant
    static final int ER_CRC = 7;

    @Constant
    static final int ER_ZIPCLOSED = 8;

    @Constant
    static final int ER_NOENT = 9;

    @Constant
    static final int ER_EXISTS = 10;

    @Constant
    static final int ER_OPEN = 11;

    @Constant
    static final int ER_TMPOPEN = 12;

    @Constant
    static final int ER_ZLIB = 13;

    @Constant
    static final int ER_MEMORY = 14;

    @Constant
    static final int ER_CHANGED = 15;

    @Constant
    static final int ER_COMPNOTSUPP = 16;

    @Constant
    static final int ER_EOF = 17;

    @Constant
    static final int ER_INVAL = 18;

    @Constant
    static final int ER_NOZIP = 19;

    @Constant
    static final int ER_INTERNAL = 20;

    @Constant
    static final int ER_INCONS = 21;

    @Constant
    static final int ER_REMOVE = 22;

    @Constant
    static final int ER_DELETED = 23;

    @Constant
    static final int ER_ENCRNOTSUPP = 24;

    @Constant
    static final int ER_RDONLY = 25;

    @Constant
    static final int ER_NOPASSWD = 26;

    @Constant
    static final int ER_WRONGPASSWD = 27;

    @Constant
    static final int ER_OPNOTSUPP = 28;

    @Constant
    static final int ER_INUSE = 29;

    @Constant
    static final int ER_TELL = 30;

    @Constant
    static final int ER_COMPRESSED_DATA = 31;

    @Constant
    static final int ER_CANCELLED = 32;

    @Constant
    static final int ER_DATA_LENGTH = 33;

    @Constant
    static final int ER_NOT_ALLOWED = 34;

    @Constant
    static final int ER_TRUNCATED_ZIP = 35;

    @Constant
    static final int AFL_RDONLY = 2;

    @Constant
    static final int AFL_IS_TORRENTZIP = 4;

    @Constant
    static final int AFL_WANT_TORRENTZIP = 8;

    @Constant
    static final int AFL_CREATE_OR_KEEP_FILE_FOR_EMPTY_ARCHIVE = 16;

    @Constant
    static final int OPSYS_DOS = 0;

    @Constant
    static final int OPSYS_AMIGA = 1;

    @Constant
    static final int OPSYS_OPENVMS = 2;

    @Constant
    static final int OPSYS_UNIX = 3;

    @Constant
    static final int OPSYS_VM_CMS = 4;

    @Constant
    static final int OPSYS_ATARI_ST = 5;

    @Constant
    static final int OPSYS_OS_2 = 6;

    @Constant
    static final int OPSYS_MACINTOSH = 7;

    @Constant
    static final int OPSYS_Z_SYSTEM = 8;

    @Constant
    static final int OPSYS_CPM = 9;

    @Constant
    static final int OPSYS_WINDOWS_NTFS = 10;

    @Constant
    static final int OPSYS_MVS = 11;

    @Constant
    static final int OPSYS_VSE = 12;

    @Constant
    static final int OPSYS_ACORN_RISC = 13;

    @Constant
    static final int OPSYS_VFAT = 14;

    @Constant
    static final int OPSYS_ALTERNATE_MVS = 15;

    @Constant
    static final int OPSYS_BEOS = 16;

    @Constant
    static final int OPSYS_TANDEM = 17;

    @Constant
    static final int OPSYS_OS_400 = 18;

    @Constant
    static final int OPSYS_OS_X = 19;

    @Constant
    static final int OPSYS_DEFAULT = 3;

    @Constant
    static final int EM_NONE = 0;

    @Constant
    static final int EM_TRAD_PKWARE = 1;

    @Constant
    static final int EM_AES_128 = 257;

    @Constant
    static final int EM_AES_192 = 258;

    @Constant
    static final int EM_AES_256 = 259;

    @Constant
    static final int EM_UNKNOWN = 65535;

    @Constant
    static final int LENGTH_TO_END = 0;

    @Constant
    static final int LENGTH_UNCHECKED = -2;

    private static final List<String> MESSAGES = List.of(
            "No error",
            "Multi-disk zip archives not supported",
            "Renaming temporary file failed",
            "Closing zip archive failed",
            "Seek error",
            "Read error",
            "Write error",
            "CRC error",
            "Containing zip archive was closed",
            "No such file",
            "File already exists",
            "Can't open file",
            "Failure to create temporary file",
            "Zlib error",
            "Malloc failure",
            "Entry has been changed",
            "Compression method not supported",
            "Premature end of file",
            "Invalid argument",
            "Not a zip archive",
            "Internal error",
            "Zip archive inconsistent",
            "Can't remove file",
            "Entry has been deleted",
            "Encryption method not supported",
            "Read-only archive",
            "No password provided",
            "Wrong password provided");

    /** By index. A deleted entry leaves a null. */
    private final List<@Nullable ZipMember> members = new ArrayList<>();

    private final Map<String, Integer> indexes = new HashMap<>();
    /** By index, the entries to encrypt as the archive closes. */
    final Map<Integer, Encryption> encryptions = new HashMap<>();

    @Nullable
    PhpString defaultPassword;

    private ZipContents original = new ZipContents(List.of(), "");
    private @Nullable String path;
    private String comment = "";
    private boolean readOnly;
    private boolean changed;
    private int status;

    /** With no password, the archive's is used. */
    record Encryption(int strength, @Nullable PhpString password) {}

    protected ZipState(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void onInstantiate() {
        setDeclared("lastId", -1L);
        publish();
        needDestructor();
    }

    @Override
    public void destruct() {
        if (phpClass.destructor != null) {
            super.destruct();
        }
        if (path != null) {
            close();
        }
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    private void publish() {
        setDeclared("status", (long) status);
        setDeclared("statusSys", 0L);
        setDeclared("numFiles", (long) members.size());
        setDeclared("filename", PhpString.of(path == null ? "" : path));
        setDeclared("comment", PhpString.of(comment));
    }

    /** Records an error, and returns false. */
    final boolean fail(int error) {
        status = error;
        publish();
        return false;
    }

    final void requireOpen() {
        if (path == null) {
            throw Errors.valueError("Invalid or uninitialized Zip object");
        }
    }

    @Method(returns = "int|bool")
    final Object open(Request request, @NoNulBytes String filename, @Default("0") long flags) {
        if (filename.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        if (!OpenBasedir.check(request, filename)) {
            return false;
        }
        if (path != null) {
            close();
        }
        String absolute = request.os.expand(filename);
        FileStatus existing = request.os.status(absolute, true);
        if (existing == null ? (flags & CREATE) == 0 : (flags & EXCL) != 0) {
            return (long) (existing == null ? ER_NOENT : ER_EXISTS);
        }
        boolean fresh = existing == null || (flags & OVERWRITE) != 0 || existing.size() == 0;
        try {
            original = fresh ? new ZipContents(List.of(), "") : ZipContents.read(request.os.files.readAll(absolute));
        } catch (IOException failure) {
            return (long)
                    (failure instanceof OsException
                            ? ER_OPEN
                            : failure.getMessage().startsWith("Not") ? ER_NOZIP : ER_INCONS);
        }
        path = absolute;
        readOnly = (flags & RDONLY) != 0;
        status = ER_OK;
        unchangeAll();
        changed = (flags & OVERWRITE) != 0;
        return true;
    }

    @Method
    final boolean unchangeAll() {
        requireOpen();
        members.clear();
        indexes.clear();
        encryptions.clear();
        for (ZipMember member : original.members()) {
            indexes.putIfAbsent(member.name(), members.size());
            members.add(member);
        }
        changed = false;
        return unchangeArchive();
    }

    @Method
    final boolean unchangeArchive() {
        requireOpen();
        comment = original.comment();
        publish();
        return true;
    }

    @Method
    final boolean unchangeIndex(long index) {
        return index >= 0
                && index < members.size()
                && replace(
                        (int) index,
                        index < original.members().size() ? original.members().get((int) index) : null);
    }

    @Method
    final boolean unchangeName(String name) {
        return unchangeIndex(find(name, 0));
    }

    @Method
    final boolean close() {
        requireOpen();
        String destination = path;
        boolean encrypted = encryptAll();
        ZipContents contents =
                new ZipContents(members.stream().filter(Objects::nonNull).toList(), comment);
        path = null;
        comment = "";
        members.clear();
        publish();
        if (!encrypted) {
            Errors.builtinWarning("Invalid argument");
            return fail(ER_INVAL);
        }
        try {
            if (changed) {
                save(destination, contents);
            }
            return true;
        } catch (IOException failure) {
            Errors.builtinWarning("Failure to create temporary file: " + failure.getMessage());
            return fail(ER_TMPOPEN);
        }
    }

    private static void save(String destination, ZipContents contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        contents.write(bytes);
        FileSystem files = Request.current().os.files;
        if (!contents.members().isEmpty()) {
            Replacement.write(destination, PhpString.wrap(bytes.toByteArray()));
        } else if (files.allows(destination, 0)) {
            files.unlink(destination);
        }
    }

    @Method
    final long count() {
        return members.size();
    }

    @Method
    final String getStatusString() {
        return MESSAGES.get(status);
    }

    @Method(tentative = false)
    final void clearError() {
        fail(ER_OK);
    }

    @Method
    final boolean setArchiveComment(@Named("comment") String text) {
        requireOpen();
        if (text.length() > 0xffff) {
            throw Errors.argumentError(1, "must be less than 65535 bytes");
        }
        if (readOnly) {
            return fail(ER_RDONLY);
        }
        comment = text;
        changed = true;
        publish();
        return true;
    }

    @Method(returns = "string|false")
    final String getArchiveComment(@Default("0") long flags) {
        requireOpen();
        return (flags & FL_UNCHANGED) != 0 ? original.comment() : comment;
    }

    /** The index of a name, or -1. */
    final int find(String name, long flags) {
        requireOpen();
        int found = indexes.getOrDefault(name, -1);
        for (int i = 0; found < 0 && (flags & (FL_NOCASE | FL_NODIR)) != 0 && i < members.size(); i++) {
            String candidate = members.get(i) == null
                    ? "/"
                    : (flags & FL_NODIR) != 0
                            ? BytePaths.lastName(members.get(i).name())
                            : members.get(i).name();
            found = ((flags & FL_NOCASE) != 0 ? candidate.equalsIgnoreCase(name) : candidate.equals(name)) ? i : -1;
        }
        return found;
    }

    final @Nullable ZipMember member(long index) {
        requireOpen();
        return index >= 0 && index < members.size() ? members.get((int) index) : null;
    }

    /** The index may be one past the end, and null deletes. */
    final boolean replace(int index, @Nullable ZipMember member) {
        if (readOnly) {
            return fail(ER_RDONLY);
        }
        if (index == members.size()) {
            members.add(null);
        }
        ZipMember old = members.set(index, member);
        if (old != null) {
            indexes.remove(old.name());
        }
        if (member != null) {
            indexes.put(member.name(), index);
        }
        changed = true;
        return !fail(ER_OK);
    }

    /** Returns false when one cannot be encrypted, which must then not be written in the clear. */
    private boolean encryptAll() {
        try {
            for (Map.Entry<Integer, Encryption> entry : encryptions.entrySet()) {
                ZipMember member = members.get(entry.getKey());
                PhpString password = entry.getValue().password != null ? entry.getValue().password : defaultPassword;
                if (password == null) {
                    return false;
                }
                members.set(
                        entry.getKey(),
                        member == null ? null : ZipEncryption.encrypt(member, entry.getValue().strength, password));
            }
            return true;
        } catch (GeneralSecurityException unusable) {
            return false;
        }
    }
}
