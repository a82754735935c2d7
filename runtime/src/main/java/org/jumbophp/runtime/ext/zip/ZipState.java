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
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.file.Replacement;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/** The archive that a {@code ZipArchive} has open. Changes stay in memory until it closes. */
public abstract class ZipState extends ZipConstants {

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
            indexes.putIfAbsent(member.readableName(), members.size());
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
        int found = indexes.getOrDefault(ZipMember.readable(name), -1);
        for (int i = 0; found < 0 && (flags & (FL_NOCASE | FL_NODIR)) != 0 && i < members.size(); i++) {
            String candidate = members.get(i) == null
                    ? "/"
                    : (flags & FL_NODIR) != 0
                            ? BytePaths.lastName(members.get(i).readableName())
                            : members.get(i).readableName();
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
        if (member != null && member.name().length() > Character.MAX_VALUE) {
            return fail(ER_INVAL);
        }
        if (index == members.size()) {
            members.add(null);
        }
        ZipMember old = members.set(index, member);
        if (old != null) {
            indexes.remove(old.readableName());
        }
        if (member != null) {
            indexes.put(member.readableName(), index);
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
